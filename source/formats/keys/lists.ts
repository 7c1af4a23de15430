/** Splits a cell that holds several choices. */
import {splitAtLabels} from './labels.js';

/** A comma that is not the thousands sign of a number. */
const commaOutsideNumber = /,(?!\d{3}(?!\d))|(?<!\d),/;

/**
 * Gives the way to split a column's cells. A column that mostly uses line breaks, bars or semicolons keeps its commas,
 * unless a cell `needsSeveral` and has nothing else to split at. The row's answer shows whether "1,200" is one number or two.
 */
export function listSplitter(
	cells: readonly string[],
	needsSeveral: boolean,
): (cell: string, answer: string) => string[] {
	const strong = ['\n', '|', ';'];
	const countWith = (mark: string) => cells.filter(cell => cell.trim().includes(mark)).length;
	const commas = countWith(',');
	const usual = strong.find(mark => countWith(mark) > commas / 2);
	return (text, answer) => {
		const cell = text.replace(/<br ?\/?>(?=\s*\(?[b-h][.)])/gi, ' ').trim();
		// A list as a program prints one: ['Paris', 'Lyon'].
		if (/^\[\s*["']/.test(cell) && /["']\s*\]$/.test(cell)) {
			return cell.replace(/^\[\s*["']|["']\s*\]$/g, '').split(/["'], ?["']/);
		}

		const mark =
			[usual, ...strong.slice(1)].find(each => each && cell.includes(each)) ?? (needsSeveral ? undefined : usual);
		const lettered = mark || !/^\(?a[.)]/i.test(cell) ? [] : splitAtLabels(cell);
		if (lettered.length > 1) return lettered;
		if (needsSeveral && !mark && commas === 0) return cell.split(' / ');
		const isSpaced = cell.includes(', ');
		const hasThousands = isSpaced || /\d,\d{3}/.test(answer) || /\d,0\d\d/.test(cell);
		const hasDecimalCommas = isSpaced && /^\d+,\d+$/.test(answer.trim());
		return cell === '' ? [] : cell.split(mark ?? (hasDecimalCommas ? ', ' : hasThousands ? commaOutsideNumber : ','));
	};
}
