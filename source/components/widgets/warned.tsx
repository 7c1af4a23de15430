/** A warning that stays at the top of the window for as long as it holds. */
import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {StageContext, useStage} from '../visit.js';
import {centred, wrap} from './fit.js';
import {Say} from './say.js';
import {Words} from './words.js';

/** The screen under it is given that much less room, so that nothing is hidden. */
export function Warned({warning, children}: Readonly<{warning?: string; children: ReactNode}>): ReactNode {
	const stage = useStage();
	const lines = warning ? wrap(stage.theme.spell(warning), stage.columns - 2) : [];
	const rest = useMemo(() => ({...stage, rows: stage.rows - lines.length}), [stage, lines.length]);
	return (
		<Box flexDirection="column">
			{warning && <Say text={warning} />}
			{lines.map(line => (
				<Words key={line} tone="white" fill="danger" bold solid>
					{centred(line, stage.columns)}
				</Words>
			))}
			<Box flexDirection="column">
				<StageContext value={rest}>{children}</StageContext>
			</Box>
		</Box>
	);
}
