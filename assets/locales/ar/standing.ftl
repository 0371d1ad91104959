rating-adjourned = { $count ->
    [one] مباراة مؤجَّلة
    [two] مباراتان مؤجَّلتان
    [few] { $count } مباريات مؤجَّلة
   *[other] { $count } مباراة مؤجَّلة
}
rating-retuned = المباراة التي فيها شخصية معدَّلة لا تمنح تصنيفًا ولا نجومًا.

hint-warning = طلب تلميح؟
hint-warning-about = هذه المباراة مصنَّفة. بعد التلميح لا يرفع الفوز التصنيف، وتبقى الخسارة تخفضه.
hint-warning-accept = عرض التلميح
hint-warning-decline = اللعب دون تلميح

stakes-hinted = بعد التلميح لا تُصنَّف إلا الخسارة.
stakes-retuned = شخصية معدَّلة في ai.ron: لا تصنيف ولا نجوم.
stakes-retuned-midway = شخصية معدَّلة في ai.ron: لا نجوم، ولا تُصنَّف إلا الخسارة.
