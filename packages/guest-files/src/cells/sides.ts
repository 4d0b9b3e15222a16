import type { Side } from '@dawat/domain';
import { glossary } from '../words.ts';

const knownSide = glossary<Side>({
  bride: 'bride, brides, kone, koner, konya, কনে, কনের, কন্যা, কন্যার, পাত্রী, পাত্রীর, মেয়ের',
  groom: 'groom, grooms, bridegroom, bridegrooms, bor, borer, বর, বরের, পাত্র, পাত্রের, ছেলের',
  both: `both, common, mutual, shared, bride and groom, bride groom, groom and bride, groom bride, উভয়,
    দুই`,
});
const FILLER = /\b(sides?|family|guests|relatives|party|pokkho|the|of|from)\b|পক্ষের|পক্ষ|অতিথি/gi;

/** "Bride", "Groom's side", "কনের পক্ষ". */
export function sideOf(text: string): Side | undefined {
  return knownSide(text.replace(FILLER, ''));
}
