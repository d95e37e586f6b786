month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
day-and-month = { $day } { month-name }
full-date = { $day } { month-name } { $year }
month-and-year = { month-name } { $year }
weekday-initial = { $weekday ->
    [0] M
    [1] T
    [2] W
    [3] T
    [4] F
    [5] S
   *[6] S
}
# The weekday, numbered as above, that a calendar's week starts with.
first-weekday = 0
