/** Reads a QR code off a terminal's frame, as a phone's camera would. */
import jsQR from 'jsqr';

/** How bright a theme's own ink and paper are. */
export const themes = {dark: {ink: 216, paper: 16}, light: {ink: 32, paper: 255}};

const cellPixels = 4;
const palette = {0: 0, 15: 255, 16: 0, 231: 255};

/** How bright a cell's colour is. Any but black and white is a middling grey. */
function brightness(colour, own: number) {
	if (colour === undefined) return own;
	return {...palette, '#000000': 0, '#ffffff': 255}[colour] ?? 128;
}

/** The text in the code on a screen, if it has one that is dark on light. Letters are left blank. */
export function scan(screen, theme = themes.dark, {columns = 80, rows = 24} = {}) {
	const [width, height] = [columns * cellPixels, rows * 2 * cellPixels];
	const pixels = new Uint8ClampedArray(width * height * 4);
	for (let half = 0; half < rows * 2; half++) {
		for (let x = 0; x < columns; x++) {
			const {character, foreground, background} = screen.cell(x, half >> 1);
			const isInked = character === '█' || character === (half % 2 ? '▄' : '▀');
			const value = isInked ? brightness(foreground, theme.ink) : brightness(background, theme.paper);
			for (let y = half * cellPixels; y < (half + 1) * cellPixels; y++) {
				const start = (y * width + x * cellPixels) * 4;
				pixels.fill(value, start, start + cellPixels * 4);
			}
		}
	}

	return jsQR(pixels, width, height, {inversionAttempts: 'dontInvert'})?.data;
}
