/** News, such as that a player is back, shown for a few seconds under the title bar. */
import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {useStage, useVisit} from '../visit.js';
import {centred, wrap} from './fit.js';
import {Words} from './words.js';

const shownMs = 6000;

/** Lies over whichever screen is up, and takes no keys. */
export function News(): ReactNode {
	const {display, columns, theme} = useStage();
	const {client} = useVisit();
	const [news, setNews] = useState<readonly string[]>([]);
	// News at the very start waits to be read: its time runs only from the first key, or from later news.
	const [isTimed, setTimed] = useState(false);
	useEffect(() => (isTimed ? undefined : display.onKey(() => setTimed(true))), [display, isTimed]);

	useEffect(() => {
		const collect = (): void => {
			const latest = client.takeNews();
			for (const line of latest) display.say(theme.spell(line));
			// A key that is pressed again brings the same line again, which is shown once.
			if (latest.length > 0)
				setNews(earlier => [...earlier.filter(line => !latest.includes(line)), ...new Set(latest)].slice(-2));
		};
		collect();
		const collectLater = (): void => {
			setTimed(true);
			collect();
		};
		return client.subscribe(({type}) => type === 'news' && display.later(collectLater));
	}, [display, client, theme]);

	useEffect(() => {
		if (news.length === 0 || !isTimed) return;
		const timer = setTimeout(() => display.later(() => setNews([])), shownMs);
		return () => clearTimeout(timer);
	}, [display, news, isTimed]);

	if (news.length === 0) return null;
	return (
		<Box position="absolute" marginTop={1} flexDirection="column">
			{wrap(theme.spell(news.join(' ')), columns - 2).map((line, index) => (
				<Words key={index} tone="black" fill="gold" solid>
					{centred(line, columns)}
				</Words>
			))}
		</Box>
	);
}
