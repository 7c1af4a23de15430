/** A room that is a lesson. Its host is a teacher with no seat, and everyone else is a pupil. */
import type {WatcherView} from '../engines/class/view.js';
import type {GameEvent, Move, Seat} from '../engines/engine.js';
import {bankFor, type Library} from '../rooms/library.js';
import type {Settings} from '../rooms/settings.js';
import {askingFor} from './asking.js';
import {ClassScores} from './class-scores.js';
import type {Invitation, LessonView} from './class-view.js';
import type {Round} from './games.js';
import type {Member} from './member.js';
import {Room} from './room.js';
import type {RoomView} from './room-view.js';

/** During a round the projector follows the pupils' answers this often, and no more. */
const projectorEveryMs = 500;

/** An answer redraws only its own pupil and, soon after, the projector. */
export class ClassRoom extends Room {
	/** Set when the lesson has a server to itself, so that pupils need no code. */
	invitation: Invitation | undefined;
	readonly #scores = new ClassScores();
	readonly #extraTime = new Set<Member>();
	/** This round's pupils, less any who have left or been removed. */
	#seats = new Map<Member, Seat>();
	#phase: WatcherView['phase'] | undefined;
	#projectorTimer: NodeJS.Timeout | undefined;

	/** The questions in use, which the teacher may change between rounds. */
	get questions(): Library {
		return this.library;
	}

	/** Starts a round for the pupils who are here. */
	override start(by: Member): void {
		if (this.sitters().length > 0) super.start(by);
		else by.tell('A round needs at least one pupil.');
	}

	/** Takes a pupil's answer. */
	override move(by: Member, seat: Seat, move: Move): void {
		const dueMs = this.#watch()?.dueMs;
		if (dueMs === undefined || this.#seats.get(by) !== seat) return;
		this.table?.match.dispatch({...move, seat});
		// Others have something new to see only if the round has ended, or a deadline fell due on the way.
		if (this.now() >= dueMs || !this.isPlaying) {
			this.refresh(by);
			return;
		}

		by.refresh(true);
		this.#refreshProjectorSoon();
	}

	/** Changes what the next round asks. Throws a `Problem` if that would be nothing. */
	plan(by: Member, settings: Settings, library: Library): void {
		if (by !== this.roster.host || this.isPlaying) return;
		this.pack = bankFor(library, settings).name;
		this.asking = askingFor(library, settings);
		this.settings = settings;
		this.library = library;
		this.refresh(by);
	}

	/** Gives a pupil half as much time again from the next round on, or takes it away. */
	toggleExtraTime(by: Member, id: number): void {
		const pupil = this.#pupils().find(member => member.id === id);
		if (by !== this.roster.host || !pupil) return;
		if (!this.#extraTime.delete(pupil)) this.#extraTime.add(pupil);
		this.refresh(by);
	}

	/** A locked room lets nobody new in. A pupil who has dropped out can still come back. */
	toggleLock(by: Member): void {
		if (by !== this.roster.host) return;
		this.roster.isLocked = !this.roster.isLocked;
		this.refresh(by);
	}

	/** Stops every clock now. Everyone keeps what they have built. */
	endRound(by: Member): void {
		if (by !== this.roster.host || !this.table) return;
		this.table.match.resume();
		for (const seat of this.#seats.values()) this.table.match.dispatch({type: 'skip', seat});
		this.refresh(by);
	}

	override refresh(by?: Member): void {
		this.#clearEmptySeats();
		const round = this.#watch();
		const isMidRound = round?.phase === 'running' && this.#phase === 'running';
		this.#phase = round?.phase;
		if (round?.isOver) this.#scores.settle(round, this.#seats, this.#pupils());

		const {host} = this.roster;
		by?.refresh(true);
		if (isMidRound) this.#refreshProjectorSoon();
		else host.refresh();
		for (const pupil of this.#pupils()) if (pupil !== by && pupil.line) pupil.refresh();
	}

	/** Only the teacher is told who else is here. */
	override viewFor(member: Member): RoomView {
		const {table, roster} = this;
		const isHost = member === roster.host;
		const seat = this.#seats.get(member);
		return {
			...this.commonView(),
			isHost,
			people: isHost ? roster.peopleFor(member) : [],
			names: [],
			mine: seat === undefined ? [] : [seat],
			missing: [],
			game: seat === undefined ? undefined : table?.match.view(seat),
			isPersonalBest: false,
			lesson: isHost ? this.#teacherView() : this.#pupilView(member),
		};
	}

	protected override sitters(): readonly Member[] {
		return this.#pupils().filter(({line}) => line);
	}

	protected override nextRound(sitters: readonly Member[]): Round {
		this.#scores.begin(this.#watch());
		this.#seats = new Map(sitters.map((pupil, seat) => [pupil, seat]));
		const extraTime = sitters.flatMap((pupil, seat) => (this.#extraTime.has(pupil) ? [seat] : []));
		return {...super.nextRound(sitters), extraTime};
	}

	/** What is wrong with a file is the teacher's business. */
	protected override giveNotice(): void {
		this.roster.host.tellOnce(this.library.notice);
	}

	protected override hear(event: GameEvent): void {
		super.hear(event);
		if (event.type === 'ended') this.#scores.bank(this.table?.names[event.seat] ?? '', event.money ?? 0);
	}

	#pupils(): Member[] {
		return this.roster.members.filter(member => member !== this.roster.host);
	}

	#watch(): WatcherView | undefined {
		const view = this.table?.publicView;
		return view?.game === 'class' && view.role === 'watcher' ? view : undefined;
	}

	/** The round does not wait for a pupil who has left or been removed, and the projector does not name them. */
	#clearEmptySeats(): void {
		if (!this.table || this.table.match.isPaused()) return;
		for (const [pupil, seat] of this.#seats) {
			if (pupil.room === this) continue;
			this.#seats.delete(pupil);
			this.table.match.dispatch({type: 'skip', seat});
		}
	}

	#refreshProjectorSoon(): void {
		this.#projectorTimer ??= setTimeout(() => {
			this.#projectorTimer = undefined;
			this.roster.host.refresh();
		}, projectorEveryMs).unref();
	}

	#teacherView(): LessonView {
		const round = this.#watch();
		return {
			role: 'teacher',
			invitation: this.invitation,
			isLocked: this.roster.isLocked,
			extraTime: [...this.#extraTime].filter(({room}) => room === this).map(({id}) => id),
			round: round && this.#scores.project(round, this.#seats),
			overall: this.#scores.overallLeaders(),
		};
	}

	#pupilView(pupil: Member): LessonView {
		return {
			role: 'pupil',
			name: pupil.name,
			hasExtraTime: this.#extraTime.has(pupil),
			isRoundOn: this.#phase === 'countdown' || this.#phase === 'running',
			...this.#scores.placesOf(pupil),
		};
	}
}
