//! What the model player likes in one row or column of an upright board. Only ratios matter.

/// Two ways in which people look at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liking {
    /// Wants every row and column in order. It recovers well from a mess.
    Order,
    /// Wants its large tiles along the edge and near the corner, whatever that takes.
    Corner,
}

impl Liking {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Order, Self::Corner];

    /// What a board with no move left loses of its rating.
    pub(super) const fn price_of_losing(self) -> i64 {
        match self {
            Self::Order => 90_000,
            Self::Corner => 10_000_000,
        }
    }

    /// The rating of a line of ranks in one role. A board's rating is the sum of its lines'.
    pub(super) fn rate_line(self, ranks: &[u8], role: Role) -> i64 {
        match self {
            Self::Order => rate_order(ranks, role),
            Self::Corner => rate_nearness(ranks, role),
        }
    }
}

/// The part that a line plays in the chain.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// Should hold the largest tiles, falling from the corner.
    EdgeRow,
    /// Should carry the chain back the other way.
    SecondRow,
    /// Should be in order, either way.
    OtherRow,
    /// Should fall from the edge.
    Column,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::EdgeRow, Self::SecondRow, Self::OtherRow, Self::Column];

    pub const fn of_row(row: usize) -> Self {
        match row {
            0 => Self::EdgeRow,
            1 => Self::SecondRow,
            _ => Self::OtherRow,
        }
    }
}

/// Here a tile weighs the cube of its rank.
fn rate_order(ranks: &[u8], role: Role) -> i64 {
    const EMPTY_CELL: i64 = 100;
    const PAIR: i64 = 130;
    const STEP_BETWEEN_TILES: i64 = -15;
    const WEIGHT: i64 = -8;
    const WEIGHT_ON_THE_EDGE: i64 = 6;
    const DISORDER_ON_THE_EDGE: i64 = -20;
    const DISORDER_IN_A_COLUMN: i64 = -10;
    const DISORDER_IN_A_ROW: i64 = -7;
    const CHAIN_NOT_TURNING_BACK: i64 = -3;

    let weight_of = |rank: u8| i64::from(rank).pow(3);
    let weight: i64 = ranks.iter().copied().map(weight_of).sum();
    let rate_pair =
        |(a, b): (u8, u8)| if a == b { PAIR } else { STEP_BETWEEN_TILES * i64::from(a.abs_diff(b)) };
    let in_any_role =
        EMPTY_CELL * empty_cells(ranks) + WEIGHT * weight + next_tiles(ranks).map(rate_pair).sum::<i64>();

    let (mut rise, mut fall) = (0, 0);
    for pair in ranks.windows(2) {
        let step = weight_of(pair[1]) - weight_of(pair[0]);
        rise += step.max(0);
        fall += (-step).max(0);
    }
    let in_this_role = match role {
        Role::EdgeRow => WEIGHT_ON_THE_EDGE * weight + DISORDER_ON_THE_EDGE * rise,
        Role::SecondRow => DISORDER_IN_A_ROW * rise.min(fall) + CHAIN_NOT_TURNING_BACK * fall,
        Role::OtherRow => DISORDER_IN_A_ROW * rise.min(fall),
        Role::Column => DISORDER_IN_A_COLUMN * rise,
    };
    in_any_role + in_this_role
}

/// Here a tile weighs its number.
fn rate_nearness(ranks: &[u8], role: Role) -> i64 {
    const EMPTY_CELL: i64 = 40;
    const PAIR: i64 = 3;
    const ON_THE_EDGE: i64 = 24;
    const STEP_TOWARD_THE_CORNER: i64 = 12;
    const IN_THE_SECOND_ROW: i64 = 6;
    /// Keeps the sums within their type.
    const HIGHEST_RANK: u8 = 40;

    let weight_of = |rank: u8| (1 << rank.min(HIGHEST_RANK)) & !1;
    let worth_of_place = |place: usize| match role {
        Role::EdgeRow => ON_THE_EDGE + STEP_TOWARD_THE_CORNER * (ranks.len() - 1 - place) as i64,
        Role::SecondRow => IN_THE_SECOND_ROW + place as i64,
        Role::OtherRow | Role::Column => 0,
    };
    let placed: i64 =
        ranks.iter().enumerate().map(|(place, &rank)| worth_of_place(place) * weight_of(rank)).sum();
    let paired: i64 = next_tiles(ranks).filter(|(a, b)| a == b).map(|(rank, _)| weight_of(rank)).sum();
    EMPTY_CELL * empty_cells(ranks) + PAIR * paired + placed
}

fn empty_cells(ranks: &[u8]) -> i64 {
    ranks.iter().filter(|&&rank| rank == 0).count() as i64
}

/// Each tile with the next one along the line, across any gap.
fn next_tiles(ranks: &[u8]) -> impl Iterator<Item = (u8, u8)> {
    let tiles = ranks.iter().copied().filter(|&rank| rank > 0);
    tiles.clone().zip(tiles.skip(1))
}
