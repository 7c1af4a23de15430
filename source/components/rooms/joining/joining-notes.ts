/** What a lobby says about getting in. */
import {useEffect, useState} from 'react';
import {type Invitation, useStage, type WayIn} from '../../visit.js';
import type {Note} from '../../widgets/notes.js';

const patienceMs = 60_000;

/** The address, the line for ssh, and what else to know. `place` is this address's, if there are others. */
export function joiningNotes({page, ssh}: WayIn, invitation: Invitation | undefined, place?: string): Note[] {
	const line = ssh.join(' ');
	const asides = [
		...(invitation?.notes ?? ['Put your name for NAME.']),
		...(place ? [`No luck? A shows another address (${place}).`] : []),
	];
	const aboutKey = 'If ssh asks about a key, type yes.';
	if (!page) return [{text: line, tone: 'accent', bold: true}, {text: [aboutKey, ...asides].join(' ')}];
	const warnings: Note[] = asides.length > 0 ? [{text: asides.join(' '), tone: 'money'}] : [];
	return [{text: page, tone: 'accent', bold: true}, {text: `or ${line}`}, {text: aboutKey, tone: 'dim'}, ...warnings];
}

/** A locked room still says how those who were in it can come back. */
export function lockedNotes({page, ssh}: WayIn): Note[] {
	const ways = `${page ? `at ${page} or ` : ''}with ${ssh.join(' ')}`;
	return [{text: `Locked: only those who were here can come back, ${ways}`, tone: 'wrong'}];
}

/** What to check, once a minute has passed with nobody. */
export function useAdvice(isEmpty: boolean, invitation: Invitation | undefined): Note[] {
	const {display} = useStage();
	const [isLate, setLate] = useState(false);
	useEffect(() => {
		const timer = setTimeout(() => display.later(() => setLate(true)), patienceMs);
		return () => clearTimeout(timer);
	}, [display]);
	if (!isLate || !isEmpty) return [];
	const text = invitation?.isLocalOnly
		? 'To let others in, start again with --host 0.0.0.0.'
		: 'Check that everyone is on the same Wi-Fi as this computer, and that its firewall lets them in. Guest Wi-Fi keeps devices apart: try a hotspot.';
	return [{text, tone: 'money'}];
}
