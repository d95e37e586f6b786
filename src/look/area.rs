/// A rectangle, with y running down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// The x of its right edge.
    pub fn right(self) -> f32 {
        self.left + self.width
    }

    /// The y of its bottom edge.
    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// Its middle, as x and y.
    pub fn centre(self) -> [f32; 2] {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }

    /// An area of this size around a point.
    pub fn around([x, y]: [f32; 2], width: f32, height: f32) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    pub(super) fn scaled(self, by: f32) -> Self {
        Self { left: self.left * by, top: self.top * by, width: self.width * by, height: self.height * by }
    }
}
