/** Study: a card at a time, and then the picture. */
import type {ReactNode} from 'react';
import type {StudyView} from '../../../engines/study/view.js';
import {AnsweredCard} from './answered-card.js';
import {PictureScreen} from './picture-screen.js';
import {TurnedCard} from './turned-card.js';

/** Whichever of those is up. */
export function StudyScreen({view}: Readonly<{view: StudyView}>): ReactNode {
	if (!view.card) return <PictureScreen view={view} />;
	const Card = view.card.isTurnedOver ? TurnedCard : AnsweredCard;
	return <Card view={view} card={view.card} />;
}
