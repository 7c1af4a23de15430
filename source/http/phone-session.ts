/** One socket's conversation: a hello, the form if the phone has no seat, and then commands in and views out. */
import {createHash, randomBytes} from 'node:crypto';
import {messageOf} from '../network/causes.js';
import {type Happening, logLine} from '../network/log-line.js';
import type {MarkGuess} from '../network/password.js';
import type {Field, FromPhone} from '../phone/messages.js';
import {Problem} from '../text/problem.js';
import type {Caller, Door, Handset, PhoneLink} from './door.js';
import type {Limits} from './limits.js';
import type {Listener, PhoneSocket} from './phone-socket.js';

/** What every session to one server shares. */
export type Service = Readonly<{door: Door; limits: Limits; markGuess?: MarkGuess; log(line: string): void}>;

const passwordField: Field = {name: 'password', label: 'Password', kind: 'secret', longest: 200};

const proofOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Whatever goes wrong ends only this session. */
export class PhoneSession implements Listener, PhoneLink {
	#caller: Caller | undefined;
	#handset: Handset | undefined;
	#name = '';
	#wrongGuesses = 0;
	#timer: NodeJS.Timeout;

	constructor(
		readonly socket: PhoneSocket,
		readonly address: string,
		readonly service: Service,
	) {
		this.#timer = setTimeout(() => socket.close('The page did not say hello.', true), service.limits.greetingMs);
	}

	onMessage(message: FromPhone): void {
		this.#guard(() => this.#obey(message));
	}

	onRefusal(reason: string): void {
		this.#log('refused', reason);
	}

	onClose(): void {
		clearTimeout(this.#timer);
		if (this.#handset) this.#log('left');
		this.#guard(() => this.#handset?.drop());
	}

	redraw(): void {
		const handset = this.#handset;
		this.#guard(() => {
			const screen = handset?.screen();
			if (screen && handset)
				this.socket.send({type: 'view', screen, clockMs: handset.clockMs(), taken: handset.taken()});
		});
	}

	tell(text: string): void {
		this.socket.send({type: 'news', text});
	}

	hangUp(message: string): void {
		this.socket.close(message);
	}

	#obey(message: FromPhone): void {
		const [caller, handset] = [this.#caller, this.#handset];
		if (message.type === 'ping') this.socket.send({type: 'pong', clockMs: handset?.clockMs() ?? 0});
		else if (message.type === 'hello' && !caller) this.#greet(message);
		else if (message.type === 'enter' && caller && !handset) this.#enter(caller, message.fields);
		else if (message.type === 'leave' && handset) handset.leave();
		else if (message.type === 'command' && handset) {
			// A command that has already counted is only acknowledged again.
			if (message.serial <= handset.taken()) this.redraw();
			else {
				const text = handset.send(message.command, message.serial);
				if (text) this.socket.send({type: 'refused', text});
			}
		} else this.socket.refuse('That message was not expected. Load the page again.');
	}

	/** A token that holds a seat here takes it at once. One that holds none is replaced, so the server chooses them all. */
	#greet({place, token: offered}: FromPhone & {type: 'hello'}): void {
		const {door, limits, markGuess} = this.service;
		const token = offered && door.knows(proofOf(offered)) ? offered : randomBytes(24).toString('base64url');
		this.#caller = {place, proof: proofOf(token), line: this, address: this.address};
		const handset = door.resume(this.#caller);
		if (handset) {
			this.#seat(handset);
			return;
		}

		const form = door.form(place, this.#caller.proof);
		const fields = markGuess ? [...form.fields, passwordField] : form.fields;
		this.socket.send({type: 'form', form: {...form, fields}, token});
		clearTimeout(this.#timer);
		this.#timer = setTimeout(
			() => this.hangUp('Nobody joined for a long time, so this page has stopped.'),
			limits.formMs,
		);
	}

	#enter(caller: Caller, {password = '', ...fields}: Readonly<Record<string, string>>): void {
		const {door, limits, markGuess} = this.service;
		const mark = markGuess?.(password, this.address) ?? 'right';
		if (mark === 'right') this.#seat(door.enter(caller, fields));
		else if (mark === 'too-many')
			this.socket.refuse('Too many wrong passwords from your network. Try again in a minute.');
		else if (++this.#wrongGuesses < limits.guessesPerConnection) throw new Problem('Wrong password. Try again.');
		else this.socket.refuse('Wrong password. Ask the host for it, and join again.');
	}

	#seat(handset: Handset): void {
		clearTimeout(this.#timer);
		this.#handset = handset;
		this.#name = handset.screen()?.name ?? '';
		this.#log('arrived');
		this.redraw();
		handset.subscribe();
	}

	/** A `Problem` is for the pupil to read. Anything else is a fault of ours, and goes in the log. */
	#guard(run: () => void): void {
		try {
			run();
		} catch (error) {
			if (error instanceof Problem) this.socket.send({type: 'refused', text: error.message});
			else {
				this.#log('failed', messageOf(error));
				this.hangUp('Something went wrong. Join again.');
			}
		}
	}

	#log(happening: Happening, detail = 'on the page'): void {
		this.service.log(logLine(happening, {name: this.#name, address: this.address}, detail));
	}
}
