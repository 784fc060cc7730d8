import type en from '../en/reasons.js';

export default {
  close: 'この場面の{hand}は、どちらを選んでもほとんど変わりません。',
  call: {
    yes: '{hand}なら、負けるリスクに見合うだけのエクイティがあります。',
    no: '{hand}は、この場面でコールするには弱すぎます。',
    onlyInChips: '{hand}のコールはチップEVでは得ですが、負けたときに失う賞金が大きすぎます。',
    onlyInPrizes:
      '{hand}のコールはチップEVでは損ですが、勝ったときに順位で得る分がそれを上回ります。',
    forBounties: '{hand}のコールは、バウンティがある分だけ得になります。',
  },
  shove: {
    yes: '{hand}なら、ポットを取れる見込みが、コールされて負けるリスクを上回ります。',
    no: '{hand}では、降ろして得る分より、コールされて失う分が大きくなります。',
    onlyInChips:
      '{hand}のオールインはチップEVでは得ですが、コールされて負けたときに失う賞金が大きすぎます。',
    onlyInPrizes:
      '{hand}のオールインはチップEVでは損ですが、失うチップの価値が小さいため、ICMでは得です。',
    forBounties: '{hand}のオールインは、バウンティを取れる見込みがある分だけ得になります。',
  },
} satisfies typeof en;
