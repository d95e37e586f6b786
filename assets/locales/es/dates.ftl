month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
day-and-month = { $day } de { month-name }
full-date = { $day } de { month-name } de { $year }
month-and-year = { month-name } de { $year }
weekday-initial = { $weekday ->
    [0] L
    [1] M
    [2] X
    [3] J
    [4] V
    [5] S
   *[6] D
}
first-weekday = 0
