month-name = { $month }月
day-and-month = { month-name }{ $day }日
full-date = { $year }年{ month-name }{ $day }日
month-and-year = { $year }年{ month-name }
weekday-initial = { $weekday ->
    [0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
   *[6] 日
}
first-weekday = 6
