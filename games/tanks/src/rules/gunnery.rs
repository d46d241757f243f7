//! Shells, and what they hit.

use candybar_engine::prelude::{Direction, Point, Random, Rect};
use serde::{Deserialize, Serialize};

use super::{Battle, Event, Kind, Tank, Terrain, cells_in, footprint, toward};

/// A shell in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shell {
    /// The kind of tank that fired it.
    pub owner: Kind,
    /// Where it is.
    pub at: Point,
    /// Where it flies.
    pub heading: Direction,
}

impl Shell {
    /// Its width and height.
    pub const SIZE: i32 = 6;

    /// The square round it.
    pub fn area(&self) -> Rect {
        Rect::new(self.at.x, self.at.y, Self::SIZE, Self::SIZE)
    }

    fn is_heavy(&self) -> bool {
        self.owner
            == Kind::Player {
                rank: Kind::TOP_RANK,
            }
    }

    fn opposes(&self, kind: Kind) -> bool {
        self.owner.is_player() != kind.is_player()
    }

    /// Its front edge, as wide as a tank, so that the hole it makes can be driven through.
    fn blast(&self) -> Rect {
        let (area, spread) = (self.area(), Self::INSET);
        match self.heading {
            Direction::Up => Rect::new(area.x - spread, area.y, Tank::SIZE, 1),
            Direction::Down => Rect::new(area.x - spread, area.bottom() - 1, Tank::SIZE, 1),
            Direction::Left => Rect::new(area.x, area.y - spread, 1, Tank::SIZE),
            Direction::Right => Rect::new(area.right() - 1, area.y - spread, 1, Tank::SIZE),
        }
    }

    /// From a tank's side to that of a shell in its middle.
    const INSET: i32 = (Tank::SIZE - Self::SIZE) / 2;
}

impl Battle {
    /// Fires if the gun is loaded. The shell starts within the tank, so it can skip nothing.
    pub(super) fn fire(&mut self, index: usize) {
        let tank = &mut self.tanks[index];
        if tank.reloading > 0 {
            return;
        }
        tank.reloading = tank.kind.reload_steps();
        self.shells.push(Shell {
            owner: tank.kind,
            at: tank.area().inset(Shell::INSET).origin() + toward(tank.facing, Shell::INSET),
            heading: tank.facing,
        });
        self.events.push(Event::Fired(tank.kind));
    }

    pub(super) fn fly_shells(&mut self, random: &mut Random) {
        let mut waiting = std::mem::take(&mut self.shells);
        waiting.reverse();
        while let Some(mut shell) = waiting.pop() {
            let is_spent = (0..shell.owner.shell_speed()).any(|_| {
                shell.at = shell.at + toward(shell.heading, 1);
                let has_met = cancel(&shell, &mut waiting) || cancel(&shell, &mut self.shells);
                if has_met {
                    self.glance(&shell);
                }
                has_met
                    || self.hit_tank(&shell, random)
                    || self.hit_wall(&shell)
                    || self.hit_base(&shell)
            });
            if !is_spent {
                self.shells.push(shell);
            }
        }
    }

    fn glance(&mut self, shell: &Shell) {
        self.events
            .push(Event::Glanced(shell.owner, shell.blast().center()));
    }

    fn hit_tank(&mut self, shell: &Shell, random: &mut Random) -> bool {
        let is_hit = |tank: &Tank| {
            shell.opposes(tank.kind) && tank.has_arrived() && shell.touches_tank(tank)
        };
        let Some(index) = self.tanks.iter().position(is_hit) else {
            return false;
        };
        let tank = &mut self.tanks[index];
        if tank.shield == 0 {
            tank.armour = tank.armour.saturating_sub(1 + u8::from(shell.is_heavy()));
            tank.since_hit = 0;
        }
        if std::mem::take(&mut tank.carries_prize) {
            self.drop_prize(random);
        }
        match self.tanks[index].armour {
            0 => self.destroy(index),
            _ => self.glance(shell),
        }
        true
    }

    fn hit_wall(&mut self, shell: &Shell) -> bool {
        let field = &self.layout.field;
        let is_hit = |cell| field.get(cell).stops_shells() && shell.touches_cell(cell);
        if !cells_in(shell.area()).any(is_hit) {
            return false;
        }
        if !field.under(shell.blast()).any(Terrain::is_brick) {
            self.glance(shell);
            return true;
        }
        for cell in cells_in(shell.blast()) {
            match self.layout.field.get(cell) {
                Terrain::Brick if !shell.is_heavy() => self.change(cell, Terrain::Cracked),
                Terrain::Brick | Terrain::Cracked => self.change(cell, Terrain::Open),
                _ => {}
            }
        }
        self.events
            .push(Event::Crumbled(shell.owner, shell.blast().center()));
        true
    }

    /// The player's own shells do the base no harm.
    fn hit_base(&mut self, shell: &Shell) -> bool {
        let base = footprint(self.layout.base);
        if !shell.area().intersects(base) {
            return false;
        }
        if shell.owner.is_player() || self.base_fell {
            self.glance(shell);
        } else {
            self.base_fell = true;
            self.events.push(Event::BaseFell(base.center()));
        }
        true
    }
}

/// Removes the shell of the other side that `shell` touches, and says whether there was one.
fn cancel(shell: &Shell, others: &mut Vec<Shell>) -> bool {
    let is_met = |other: &Shell| shell.opposes(other.owner) && shell.touches_shell(other);
    others
        .iter()
        .position(is_met)
        .map(|index| others.remove(index))
        .is_some()
}
