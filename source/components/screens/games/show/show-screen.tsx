/** The Full Show. */
import type {ReactNode} from 'react';
import type {ShowView} from '../../../../engines/show/view.js';
import {Screen} from '../../../widgets/screen.js';

/** Whichever part of the show is being played. */
export function ShowScreen({view}: Readonly<{view: ShowView}>): ReactNode {
	return <Screen title="The Full Show" corner={view.phase} />;
}
