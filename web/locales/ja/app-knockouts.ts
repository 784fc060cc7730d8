import type en from '../en/app-knockouts.js';

export default {
  knockouts: {
    title: 'バウンティ',
    formats: {
      none: 'なし',
      plain: 'ノックアウト（KO）',
      progressive: 'プログレッシブ（PKO）',
      total: 'トータルKO',
      mystery: 'ミステリーバウンティ',
    },
    hints: {
      plain:
        '相手を飛ばすと、[バウンティ](bounty)を全額もらえます。金額はスタックの横に、賞金と同じ単位で入力します。',
      progressive:
        '相手を飛ばすと一部をもらい、残りは自分の[バウンティ](bounty)に加わります。金額はスタックの横に、賞金と同じ単位で入力します。',
      total:
        '順位の賞金はなく、[バウンティ](bounty)だけを争います。金額はスタックの横に入力します。',
      mystery: '全員の[バウンティ](bounty)を、残っている封筒の平均額として計算します。',
    },
    head: 'バウンティ',
    headOf: (name) => `${name}のバウンティ`,
    usual: '空欄の人のバウンティ',
    share: 'すぐ受け取る割合',
    others: 'ほかのテーブルの合計',
    about: (total) => `推定 ${total}`,
    kindQuestion: 'バウンティの数字は、どちらの額ですか？',
    wholeHeads: 'バウンティ全額',
    cashPart: 'すぐ受け取る分だけ',
    envelopes: '残りの封筒（平均額だけでも可）',
    envelopesExample: '例：5万 1万x3 2000x20',
    noHeads: 'バウンティの金額が未入力のため、まだ計算に入っていません。',
    missing: (players) => `バウンティが空欄の${players}人は、0として計算しています。`,
    estimated: (total) =>
      `ほかのテーブルのバウンティは、入力した人の平均から合計${total}と推定しています。実際の合計がわかれば入力してください。`,
    meanEnvelope: (mean) => `封筒の平均は${mean}です。全員のバウンティをこの額としています。`,
    needsPool:
      '賞金が%のままだと、バウンティも%として扱います。金額で計算するには、賞金総額を入力してください。',
    pastedIn: (unit) => `バウンティは賞金と同じ単位（${unit}）として扱い、通貨の換算はしません。`,
    pasted: (format) => `バウンティも読み取りました。「${format}」として計算します。`,
    pastedShare: (format, share) =>
      `バウンティの設定も読み取りました（${format}、すぐ受け取る割合 ${share}%）。`,
  },
  skills: {
    title: 'スキルの差',
    given: '自分の見積もり',
    hint: 'ここに入れるのは、ご自身の見積もりです。測定した値ではありません。ROI（手数料を除くバイインに対する利益率）か、倍率で入力します。倍率1.2なら、チップを2割増しで評価します。',
    roi: 'ROI（%）',
    weight: 'スキルの倍率',
    entrants: 'エントリー数',
    entrantsHint:
      'この人数が同じスタックで始め、入力した賞金を争うものとして、ROIを倍率に換算します。トーナメント全体のROIなら、エントリー数と、すべての順位の賞金を入力してください。',
    assumed: 'スキルの差はご自身の見積もりで、結果はそれに左右されます。',
    clear: '全員を同じスキルに戻す',
    cleared: '全員を同じスキルに戻しました。',
  },
} satisfies typeof en;
