month-name = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
day-and-month = { $day } de { month-name }
full-date = { $day } de { month-name } de { $year }
month-and-year = { month-name } de { $year }
weekday-initial = { $weekday ->
    [0] S
    [1] T
    [2] Q
    [3] Q
    [4] S
    [5] S
   *[6] D
}
first-weekday = 6
