/** Adds study to a signed-in pupil's list, on one phone. */
import * as v from 'valibot';
import type {Button, Controls} from '../engines/controls.js';
import type {PupilCommand} from '../engines/homework/to-do.js';
import {buttons, withMoves} from '../engines/quiz-controls.js';
import {studyControls} from '../engines/study/controls.js';
import {studyMove} from '../engines/study/moves.js';
import {study} from '../engines/study/study.js';
import type {Pupil} from '../results/classes.js';
import type {SignedInPupil} from './signed-in-pupil.js';
import type {Sitting, Sittings} from './sittings.js';

/** What such a pupil may send, besides what their homework takes. */
const studyCommand = v.variant('type', [
	v.strictObject({type: v.picklist(['choose-deck', 'leave-study'])}),
	v.strictObject({type: v.literal('study'), pack: v.optional(v.string()), isReversed: v.boolean()}),
	v.strictObject({type: v.literal('study-move'), sitting: v.string(), move: studyMove}),
]);
type StudyCommand = v.InferOutput<typeof studyCommand>;
type Shown = Controls<PupilCommand | StudyCommand, PupilCommand>;

const back: Button<StudyCommand> = {label: 'Back to your list', move: {type: 'leave-study'}};
const movedOn = 'That did not count: your study has moved on, perhaps on another device.';

/** Stands in front of a pupil's homework, which still says whether their code holds. */
export class StudyingPupil {
	#isChoosing = false;

	constructor(
		readonly homework: SignedInPupil,
		readonly pupil: Pupil,
		readonly sittings: Sittings,
	) {}

	/** Any homework that is open, or else their study, or else their list with study at its foot. */
	onPhone(): Readonly<{title: string; name: string; controls: Shown}> {
		const screen = this.homework.onPhone();
		if (this.homework.position.code !== undefined) return screen;
		const sitting = this.sittings.of(this.pupil);
		const studying = (sitting && this.#controlsOf(sitting)) ?? (this.#isChoosing && this.#decks());
		if (studying) return {...screen, title: study.title, controls: studying};

		const {input} = screen.controls;
		const move: StudyCommand =
			this.sittings.packs.length > 0 ? {type: 'choose-deck'} : {type: 'study', isReversed: false};
		const all = [
			...(input.type === 'buttons' ? input.buttons : []),
			{label: 'Study your cards', detail: 'A little each day', move},
		];
		return {...screen, controls: {...screen.controls, input: buttons<PupilCommand | StudyCommand>(...all)}};
	}

	/** Does what was sent, or gives the reason why not. Throws a `Problem` if their code no longer holds. */
	send(sent: unknown): string | undefined {
		const {success, output: command} = v.safeParse(studyCommand, sent);
		if (!success) {
			// Turning to homework ends a sitting, so that the way back leads to the list.
			const refusal = this.homework.send(sent);
			if (!refusal) this.sittings.close(this.pupil);
			return refusal;
		}

		this.homework.view();
		const {pupil, sittings} = this;
		this.#isChoosing = command.type === 'choose-deck';
		if (command.type === 'study-move') {
			const sitting = sittings.of(pupil);
			const isCurrent = sitting?.id === command.sitting;
			return isCurrent && sitting.client.send({type: 'move', round: 1, seat: 0, move: command.move})
				? undefined
				: movedOn;
		}

		if (command.type !== 'study') sittings.close(pupil);
		else if (command.pack === undefined || sittings.packs.includes(command.pack)) sittings.open(pupil, command);
		else return 'Those cards are no longer on offer. Choose again.';
		return undefined;
	}

	#decks(): Shown {
		const packs = this.sittings.packs.map(
			(pack): Button<StudyCommand> => ({label: pack, move: {type: 'study', pack, isReversed: false}}),
		);
		return {heading: 'What will you study?', input: buttons(...packs, back)};
	}

	/** A card, or the picture with the ways on from it. */
	#controlsOf({id, deck, client}: Sitting): Shown | undefined {
		const view = client.room?.viewFor(client.id)?.game;
		if (view?.game !== 'study') return undefined;
		const shown = studyControls(view);
		const trouble = this.sittings.trouble();
		const controls = trouble
			? {...shown, items: [{label: 'Tell your teacher', text: trouble}, ...(shown.items ?? [])]}
			: shown;
		const wrapped = withMoves(controls.input, (move): StudyCommand => ({type: 'study-move', sitting: id, move}));
		if (!view.isOver) return {...controls, input: wrapped};
		const again = (label: string, isReversed: boolean): Button<StudyCommand> => ({
			label,
			move: {type: 'study', pack: deck.pack, isReversed},
		});
		const ways = [
			back,
			view.left > 0 && again('Carry on', deck.isReversed),
			this.sittings.canReverse && again('The other way round', !deck.isReversed),
		];
		return {...controls, input: buttons(...ways.filter(way => way !== false))};
	}
}
