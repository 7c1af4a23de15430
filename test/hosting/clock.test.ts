import {expect, test, vi} from 'vitest';
import {cashBuilder} from '../../source/engines/cash-builder/cash-builder.js';
import {startMatch} from '../../source/matches/match.js';
import {useFakeClock} from '../support/app.js';
import {bankOf} from '../support/questions.js';

useFakeClock();

/** A cash builder whose clock has just started. */
function running(engine = cashBuilder) {
	const audience = {hear: vi.fn(), changed: vi.fn(), failed: vi.fn()};
	const match = startMatch(engine, {bank: bankOf(20), seed: 1, seconds: 60, way: 'typed'}, audience);
	match.dispatch({type: 'go-on', seat: 0});
	const builder = () => match.view(0).builder;
	const {number, text} = builder().prompt;
	const answerFirst = () => match.dispatch({type: 'answer', seat: 0, number, reply: `Right ${/\d+/.exec(text)}`});
	return {match, audience, builder, answerFirst};
}

test('a deadline ends a round with no key pressed, and the audience is told once', () => {
	const {match, audience} = running();
	vi.advanceTimersByTime(59_999);
	expect(audience.changed).not.toHaveBeenCalled();
	vi.advanceTimersByTime(1);
	expect(match.view(0).isOver).toBe(true);
	expect(audience.changed).toHaveBeenCalledOnce();
	expect(vi.getTimerCount()).toBe(0);
});

test.each([
	{atMs: 59_999, money: 1000},
	{atMs: 60_000, money: 0},
	{atMs: 75_000, money: 0},
])('a key never races the clock: at $atMs ms, with the timer running late, it earns $money', ({atMs, money}) => {
	const {builder, answerFirst} = running();
	const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + atMs);
	answerFirst();
	clock.mockRestore();
	expect(builder().money).toBe(money);
});

test('a timer that fires early ends nothing, and is set again', () => {
	const {match} = running();
	const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 59_999);
	vi.advanceTimersByTime(60_000);
	clock.mockRestore();
	expect(match.view(0).isOver).toBe(false);
	vi.advanceTimersByTime(1);
	expect(match.view(0).isOver).toBe(true);
});

test('a doubled key answers once, and there is only ever one timer', () => {
	const {builder, answerFirst} = running();
	answerFirst();
	answerFirst();
	expect(builder().answers).toHaveLength(1);
	expect(vi.getTimerCount()).toBe(1);
});

test('a pause stops the clock and refuses moves, and the rest of the time is played after it', () => {
	const {match, builder, answerFirst} = running();
	vi.advanceTimersByTime(20_000);
	match.pause();
	vi.advanceTimersByTime(600_000);
	answerFirst();
	expect([match.now(), builder().money]).toEqual([20_000, 0]);
	match.resume();
	vi.advanceTimersByTime(39_999);
	expect(match.view(0).isOver).toBe(false);
	vi.advanceTimersByTime(1);
	expect(match.view(0).isOver).toBe(true);
});

test('a game that is over cannot be paused', () => {
	const {match} = running();
	vi.advanceTimersByTime(60_000);
	match.pause();
	expect(match.isPaused()).toBe(false);
});

test.each(['running', 'paused'])('a match that is stopped while %s has no timer, and takes no move', state => {
	const {match, audience, answerFirst} = running();
	if (state === 'paused') match.pause();
	match.stop();
	match.resume();
	answerFirst();
	expect(vi.getTimerCount()).toBe(0);
	expect(audience.hear).not.toHaveBeenCalled();
});

test('an engine that ignores its own deadline is reported, not run for ever', () => {
	const reduce = (state, action) => (action.type === 'time' ? {state, events: []} : cashBuilder.reduce(state, action));
	const {audience} = running({...cashBuilder, reduce});
	vi.advanceTimersByTime(60_000);
	expect(audience.failed).toHaveBeenCalledOnce();
});
