use silk2048::store::{Change, Trend};

fn counting_to(last: u16) -> Trend {
    (1..=last).map(f32::from).collect()
}

#[test]
fn a_change_compares_the_latest_games_with_as_many_before_them() {
    assert_eq!(counting_to(5).change(), None);
    assert_eq!(counting_to(7).change(), Some(Change { games: 3, before: 3.0, latest: 6.0 }));
    assert_eq!(counting_to(7).change().unwrap().share(), Some(1.0));
    assert_eq!(counting_to(80).change(), Some(Change { games: 10, before: 65.5, latest: 75.5 }));
    assert_eq!(Trend::from_iter([0.0, 0.0, 0.0, 1.0, 1.0, 1.0]).change().unwrap().share(), None);
}

#[test]
fn a_chart_has_the_latest_fifty_games_and_the_mean_of_up_to_ten() {
    assert!(counting_to(3).running_means().eq([1.0, 1.5, 2.0]));
    let trend = counting_to(80);
    assert_eq!((trend.values().len(), trend.values()[0]), (50, 31.0));
    assert_eq!(trend.running_means().last(), Some(75.5));
}
