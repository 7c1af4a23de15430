/** Runs before every test file: property tests are seeded, so a failure always comes back. */
import fc from 'fast-check';

fc.configureGlobal({seed: 20_260_101});
