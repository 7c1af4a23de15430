/** The page's side of the conversation: the way in, the latest view, and one command at a time until it is acknowledged. */
import {Link} from './link.js';
import {recall, remember, type Unanswered} from './memory.js';
import type {Form, Offered, Screen, ToPhone} from './messages.js';

/** All that the page draws. With none of `form`, `screen` and `ending`, it is still connecting. */
export type PageState = Readonly<{
	form?: Form;
	screen?: Screen;
	/** Why the server sent this page away. */
	ending?: string;
	/** Why there is no connection, while the page keeps trying. */
	offline?: string;
	/** Whether the form or a command is on its way. */
	isSending: boolean;
	/** News, or a refusal. Each is a new object, so that the same words can be said twice. */
	notice?: Readonly<{text: string; isBad: boolean}>;
}>;

/** What a screen asks. A command is sent again only while this is as it was, so a buzz never lands on a later question. */
const situationOf = ({controls: {heading, text, input}}: Screen): string => JSON.stringify([heading, text, input]);

/** One tab's session. */
export class Session {
	state: PageState = {isSending: false};
	readonly #link = new Link({
		onOpen: () => this.#greet(),
		onMessage: message => this.#hear(message),
		onLost: () => this.#change({offline: this.state.offline ?? 'You are offline.'}),
	});
	/** The token that this socket said hello with, and the one that its form came with. */
	#tokens: {greeted?: string; offered?: string} = {};
	#unanswered: Unanswered | undefined;
	#hasSentOnThisSocket = false;
	#taken = 0;
	#clockOffsetMs = 0;

	constructor(readonly onChange: () => void) {}

	connect(): void {
		this.#change({ending: undefined, notice: undefined});
		this.#link.connect();
	}

	/** The server's clock. A phone's own may be wrong, and may stop in sleep, so each view and each pong sets this. */
	clockMs(): number {
		return performance.now() + this.#clockOffsetMs;
	}

	/** Sends the form, unless another tab has joined meanwhile. Then this one takes that seat over. */
	enter(fields: Readonly<Record<string, string>>): void {
		if (recall().token === this.#tokens.greeted) {
			this.#tokens.greeted = this.#tokens.offered;
			remember({token: this.#tokens.offered});
			this.#link.send({type: 'enter', fields});
			this.#change({isSending: true, notice: undefined});
		} else this.connect();
	}

	/** Sends a command. It is kept, even through a reload, until the server has said whether it counted. */
	send(command: Offered): void {
		const {screen, offline} = this.state;
		if (!screen || this.#unanswered) return;
		const serial = this.#taken + 1;
		this.#await({serial, command, situation: situationOf(screen)});
		this.#change({notice: undefined});
		this.#hasSentOnThisSocket = !offline;
		if (!offline) this.#link.send({type: 'command', serial, command});
	}

	leave(): void {
		this.#link.send({type: 'leave'});
	}

	#greet(): void {
		const {token, unanswered} = recall();
		this.#tokens = {greeted: token};
		this.#unanswered = unanswered;
		this.#hasSentOnThisSocket = false;
		this.#link.send({type: 'hello', place: location.pathname.replace(/.*\//, ''), token});
	}

	#hear(message: ToPhone): void {
		if ('clockMs' in message) this.#clockOffsetMs = message.clockMs - performance.now();
		if (message.type === 'view') {
			this.#taken = message.taken;
			this.#change({screen: message.screen, form: undefined, offline: undefined, isSending: Boolean(this.#unanswered)});
			this.#settle(message.screen);
		} else if (message.type === 'form') {
			this.#tokens.offered = message.token;
			if (this.state.screen) this.#change({notice: {text: 'Your seat has gone. Join again.', isBad: true}});
			this.#await(undefined);
			this.#change({form: message.form, screen: undefined, offline: undefined});
		} else if (message.type === 'refused') {
			this.#await(undefined);
			this.#change({notice: {text: message.text, isBad: true}});
		} else if (message.type === 'news') this.#change({notice: {text: message.text, isBad: false}});
		else if (message.type === 'closed' && message.retries) this.#change({offline: message.text});
		else if (message.type === 'closed') {
			this.#link.close();
			this.state = {isSending: false};
			this.#change({ending: message.text});
		}
	}

	/** Learns from a view what became of the command that is on its way: it counted, must go again, or came too late. */
	#settle(screen: Screen): void {
		if (!this.#unanswered) return;
		const {serial, command, situation} = this.#unanswered;
		if (serial <= this.#taken) this.#await(undefined);
		else if (this.#hasSentOnThisSocket) return;
		else if (situation === situationOf(screen)) {
			this.#hasSentOnThisSocket = true;
			this.#link.send({type: 'command', serial, command});
		} else this.#hear({type: 'refused', text: 'Your last answer did not get through, so it did not count.'});
	}

	#await(unanswered: Unanswered | undefined): void {
		if (unanswered !== this.#unanswered) remember({...recall(), unanswered});
		this.#unanswered = unanswered;
		this.#change({isSending: Boolean(unanswered)});
	}

	#change(changes: Partial<PageState>): void {
		this.state = {...this.state, ...changes};
		this.onChange();
	}
}
