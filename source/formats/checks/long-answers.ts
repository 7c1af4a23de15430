/** Reads an entry as study does, where an answer may be as long as a question. */
import {longest, type Question} from '../../questions/question.js';
import type {Draft, Skip} from '../entry.js';
import {settle} from './settle.js';

/** A draft as a card, given what the games made of it. A definition that they ask for its term is turned back. */
export function settleAsCard(draft: Draft, forGames: Question | Skip): Question | Skip {
	const {question, answer, turned} = draft;
	if (!turned) return 'reason' in forGames ? settle(draft, [], longest.question) : forGames;
	return settle({...draft, question: answer, answer: question, language: turned.language}, [], longest.question);
}
