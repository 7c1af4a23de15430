/** Scripts with combining and spacing marks reach the screen whole. */
import {expect, test} from 'vitest';
import {libraryOf, play, useFakeClock} from '../support/app.js';
import {keys} from '../support/screen.js';

useFakeClock();

test.each([
	['Hindi', 'भारत की राजधानी क्या है? श्रीनिवास प्रिया स्त्री', 'दिल्ली'],
	['Bengali', 'বাংলাদেশের রাজধানী কী? স্ত্রী শ্রীমতী', 'ক্ষেত্র'],
	['Tamil', 'தமிழ்நாட்டின் தலைநகரம் எது? ஸ்ரீ', 'சென்னை'],
	['Telugu', 'రాష్ట్రం రాజధాని ఏది?', 'ప్రశ్న'],
	['Malayalam', 'കേരളത്തിന്റെ തലസ്ഥാനം?', 'ക്ഷേത്രം'],
	['Khmer', 'រាជធានីនៃប្រទេសកម្ពុជា?', 'ភ្នំពេញ'],
	['Burmese', 'မြန်မာနိုင်ငံ၏ မြို့တော်?', 'ကမ္ဘာ'],
	['Thai, with no space to wrap at', 'น้ำที่นี่ทำให้ผู้ใหญ่รู้สึกดี'.repeat(4), 'น้ำ'],
	['Hindi, with no space to wrap at', 'श्रीनिवासकीप्रिया'.repeat(7), 'स्त्री'],
	['Arabic', 'مَا عَاصِمَةُ مِصْرَ؟', 'القَاهِرَة'],
	['Korean', '한국의 수도는 어디입니까?', '서울'],
])('a question and a typed answer in %s keep every mark', async (_script, question, answer) => {
	const library = libraryOf([{question, answer, ask: 'typed'}]);
	const screen = await play('cash-builder --player Ann --no-motion', {library, columns: 41, rows: 24});
	await screen.press(keys.enter, ...answer);
	const shown = screen.text().replace(/[\s│]/g, '');
	expect(shown).toContain(`${question.replaceAll(' ', '')}>${answer}`);
});
