month-name = { $month }월
day-and-month = { month-name } { $day }일
full-date = { $year }년 { month-name } { $day }일
month-and-year = { $year }년 { month-name }
weekday-initial = { $weekday ->
    [0] 월
    [1] 화
    [2] 수
    [3] 목
    [4] 금
    [5] 토
   *[6] 일
}
first-weekday = 6
