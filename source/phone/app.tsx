/** The whole page: its title bar, its notices, and whichever screen is up. */

import type {VNode} from 'preact';
import {useEffect, useState} from 'preact/hooks';
import {Logo} from './drawings.js';
import {JoinForm} from './join-form.js';
import type {Screen} from './messages.js';
import {Play} from './play.js';
import type {PageState, Session} from './session.js';
import {SoundSwitch} from './sound.js';

type Props = Readonly<{session: Session}>;

const newsMs = 8000;

/** Says when the page is offline, and gives the latest news for a while. A refusal stays until the next try. */
function Notices({offline, notice, isSending, screen}: PageState): VNode {
	const [faded, setFaded] = useState<PageState['notice']>();
	useEffect(() => {
		const timer = notice && !notice.isBad ? setTimeout(() => setFaded(notice), newsMs) : undefined;
		return () => clearTimeout(timer);
	}, [notice]);
	return (
		<div class="notices" role="status">
			{offline && (
				<p class="notice offline">
					{offline} Trying to reconnect…{isSending && screen && ' Your answer is waiting.'}
				</p>
			)}
			{notice && notice !== faded && <p class={notice.isBad ? 'notice bad' : 'notice'}>{notice.text}</p>}
		</div>
	);
}

/** The player's name, and the way out, which asks first. */
function Exit({screen: {name, isSignedIn}, session}: Props & Readonly<{screen: Screen}>): VNode {
	const question = isSignedIn
		? `Sign out, ${name}? Your work is saved.`
		: `Leave for good, ${name}? You will lose your seat.`;
	const onClick = (): void => {
		if (confirm(question)) session.leave();
	};
	return (
		<button type="button" class="exit" aria-label={`${name}: ${isSignedIn ? 'sign out' : 'leave'}`} onClick={onClick}>
			<bdi>{name}</bdi>
			<svg viewBox="0 0 24 24" aria-hidden="true">
				<path d="M10 4H5v16h5M15 8l4 4-4 4M19 12H9" />
			</svg>
		</button>
	);
}

/** What is shown with no form and no seat. */
function Outside({session}: Props): VNode {
	const {ending} = session.state;
	return (
		<div class="outside">
			<Logo />
			<h1>{ending ?? 'Connecting…'}</h1>
			{ending && (
				<button type="button" class="go" onClick={() => session.connect()}>
					Join again
				</button>
			)}
		</div>
	);
}

/** Draws a session's state. */
export function App({session}: Props): VNode {
	const {form, screen, isSending, offline} = session.state;
	return (
		<div class="page">
			<header>
				<span>{screen?.title ?? 'Homestretch'}</span>
				{screen && <SoundSwitch />}
				{screen && <Exit screen={screen} session={session} />}
			</header>
			<main>
				<Notices {...session.state} />
				{screen && <Play controls={screen.controls} session={session} />}
				{form && (
					<JoinForm form={form} isBusy={isSending || Boolean(offline)} onEnter={fields => session.enter(fields)} />
				)}
				{!screen && !form && <Outside session={session} />}
			</main>
		</div>
	);
}
