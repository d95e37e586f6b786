month-name = { $month }月
day-and-month = { month-name }{ $day }日
full-date = { $year }年{ month-name }{ $day }日
month-and-year = { $year }年{ month-name }
weekday-initial = { $weekday ->
    [0] 一
    [1] 二
    [2] 三
    [3] 四
    [4] 五
    [5] 六
   *[6] 日
}
first-weekday = 0
