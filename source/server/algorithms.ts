/** The algorithms that the server offers. */
import type {Algorithms} from 'ssh2';

/** The fewest that let OpenSSH, PuTTY and Dropbear in. */
export const algorithms: Algorithms = {
	kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org'],
	serverHostKey: ['ssh-ed25519'],
	cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
	// Dropbear has no encrypt-then-MAC.
	hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-256'],
	// A compressed packet could unpack to far more than the limits have counted.
	compress: ['none'],
};
