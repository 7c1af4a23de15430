/** A lesson's money: each pupil's total across the rounds, and the standings. */

import type {WatcherView} from '../engines/class/view.js';
import {leaders, rank, type Standing} from '../engines/standings.js';
import {folded} from '../text/clean.js';
import type {OwnStanding, ProjectedRound} from './class-view.js';
import type {Member} from './member.js';

const placesShown = 5;

const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** Finds each pupil's own standing by their id. */
function byId(standings: readonly Standing[]): Map<number, OwnStanding> {
	return new Map(standings.map(standing => [standing.id, {...standing, among: standings.length}]));
}

/** Keeps the totals. They go by name, as saved results do, so they outlast leaving and coming back. */
export class ClassScores {
	readonly #totals = new Map<string, number>();
	#lastClassTotal: number | undefined;
	#inRound = byId([]);
	#overall = byId([]);

	/** Starts a round, with the one before it as the class's target. */
	begin(last: WatcherView | undefined): void {
		this.#lastClassTotal = last && sum(last.money);
		this.#inRound = byId([]);
		this.#overall = byId([]);
	}

	/** Adds one round's money to a pupil's total. */
	bank(name: string, money: number): void {
		const key = folded(name);
		this.#totals.set(key, (this.#totals.get(key) ?? 0) + money);
	}

	/** Works out everyone's places once a round is over, so that no pupil's view has to. */
	settle(round: WatcherView, seats: ReadonlyMap<Member, number>, pupils: readonly Member[]): void {
		const totals = pupils.flatMap(({id, name}) => {
			const money = this.#totals.get(folded(name));
			return money === undefined ? [] : {id, name, money};
		});
		this.#inRound = byId(this.#rankRound(round, seats));
		this.#overall = byId(rank(totals));
	}

	/** One pupil's places, as last settled. */
	placesOf({id}: Member): {inRound?: OwnStanding; overall?: OwnStanding} {
		return {inRound: this.#inRound.get(id), overall: this.#overall.get(id)};
	}

	/** Those at the top over all rounds, as last settled. */
	overallLeaders(): Standing[] {
		return leaders([...this.#overall.values()], placesShown);
	}

	/** A round with only what the whole class may see. */
	project(round: WatcherView, seats: ReadonlyMap<Member, number>): ProjectedRound {
		const {money, dueMs: _, ...shown} = round;
		const standings = this.#rankRound(round, seats);
		const most = standings[0]?.money;
		return {
			...shown,
			pupilCount: money.length,
			leaders: leaders(standings, placesShown),
			allBuilt: most === standings.at(-1)?.money ? most : undefined,
			classTotal: sum(money),
			lastClassTotal: this.#lastClassTotal,
		};
	}

	#rankRound({money}: WatcherView, seats: ReadonlyMap<Member, number>): Standing[] {
		return rank([...seats].map(([{id, name}, seat]) => ({id, name, money: money[seat] ?? 0})));
	}
}
