month-name = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
day-and-month = { day-of-month } { month-name }
full-date = { day-of-month } { month-name } { $year }
month-and-year = { month-name } { $year }
weekday-initial = { $weekday ->
    [0] L
    [1] M
    [2] M
    [3] J
    [4] V
    [5] S
   *[6] D
}
first-weekday = 0
