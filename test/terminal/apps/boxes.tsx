/** A full screen of coloured boxes, with every kind of text that Ink lays out. */
import {Box, Text} from 'ink';

const colours = ['#1d4ed8', 'green', 'ansi256(99)', '#ff8800', 'rgb(200, 30, 90)', 'blueBright', '#333333'];
const names = ['Ann', 'さくら', 'Zoe\u0308', '£1,200 ★', 'A name that is much too long for its place'];
const wraps = ['truncate', 'truncate-start', 'truncate-middle', 'truncate-end'] as const;
const question = 'Which of these words means a general rise in prices, over a year, across a whole economy? ';

/** Each step moves the colours, the names and the widths along. */
export function Boxes({step}: {step: number}) {
	const colour = (offset: number) => colours[(step + offset) % colours.length];
	return (
		<Box width={80} height={24} flexDirection="column" borderStyle="round" borderColor={colour(0)}>
			{colours.map((_, row) => (
				<Box key={row} backgroundColor={colour(row)} height={2} paddingX={1} justifyContent="space-between">
					<Box width={20}>
						<Text bold color={colour(row + 1)} wrap={wraps[(step + row) % wraps.length]}>
							{names[row % names.length]}
						</Text>
					</Box>
					<Text color="white">
						step <Text color={colour(row + 2)}>{step}</Text> of <Text inverse>row {row}</Text>
					</Text>
					<Text dimColor>{'█▀▄\n▄▀█'}</Text>
				</Box>
			))}
			<Box gap={1} height={8}>
				<Box width={30 + (step % 20)} borderStyle="double" borderDimColor>
					<Text italic>
						{question}
						<Text underline>{step}</Text>
					</Text>
				</Box>
				<Box width={20} borderStyle="single" overflow="hidden">
					<Box width={30} flexShrink={0} marginTop={-(step % 3)} marginLeft={-(step % 4)}>
						<Text backgroundColor={colour(3)}>{`\u001B[2J${question.repeat(3)}`}</Text>
					</Box>
				</Box>
			</Box>
		</Box>
	);
}
