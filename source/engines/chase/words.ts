/** The offers and the reveal in words, for a terminal and a phone. */
import {sentence} from '../answer-words.js';
import type {HeadToHeadView} from './head-to-head.js';
import {home} from './ladder.js';
import type {Offer} from './offers.js';

/** What each offer is called. */
export const offerLabels = {higher: 'Higher', stay: 'Stay', lower: 'Lower'};

/** What to know of the offers. */
export const offerLines = {
	higher: 'More money starts nearer the Chaser.',
	minus: 'A minus offer comes out of the bank.',
};

/** What an offer asks of the contestant. */
export function offerTerms({step}: Offer): string {
	return `${home - step} right to get home, caught on ${step} wrong`;
}

/** The newest beat of a reveal. */
export function beatWords(
	{yours, right, chaser}: NonNullable<HeadToHeadView['reveal']>,
	name: string,
	rival = 'The Chaser',
): string {
	if (chaser === '') return `${rival} has no answer.`;
	if (chaser !== undefined) return `${rival} said "${chaser}", and is ${chaser === right ? 'right' : 'wrong'}.`;
	if (right !== undefined) return sentence(`The right answer is ${right}`);
	return yours ? `${name} said "${yours}"…` : `${name} ran out of time…`;
}
