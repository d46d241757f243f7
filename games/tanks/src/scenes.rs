//! The game's screens, and the ways from one to another.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::campaign::Source;
use crate::rules::Outcome;
use crate::{Briefing, Campaign, Editor, Play, Stage, Tally, music, view};

const LOGO_STEPS: u32 = 110;
/// The step of the logo in which the tank fires.
pub(crate) const LOGO_SHOT: u32 = 45;
/// The name beside the score of a game that is closed before one is given.
const NAMELESS: Text = Text::new("Player", "玩家");

/// The game.
#[derive(Serialize, Deserialize)]
pub struct Tanks {
    scene: Scene,
    scores: ScoreTable,
    /// The player's own file, which takes the place of the built-in stages.
    level: Option<Box<Stage>>,
}

/// The screen that is showing.
#[derive(Serialize, Deserialize)]
pub enum Scene {
    /// The logo, which has been on for this many steps.
    Logo(u32),
    /// The menu.
    Title(Menu<TitleItem>),
    /// How to play.
    About,
    /// The choice of stage and difficulty.
    Briefing(Box<Briefing>),
    /// A battle.
    Play(Box<Play>),
    /// The count after it.
    Tally(Tally),
    /// The last stage is won, with this score.
    Ending(u32),
    /// Who made this score?
    Name(NameEntry, u32),
    /// The score table, with the place that was just taken.
    Scores(Option<usize>),
    /// The construction mode.
    Editor(Box<Editor>),
}

/// An item of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as it is labelled")]
pub enum TitleItem {
    Play,
    Construction,
    Scores,
    About,
    Sound,
    Language,
}

impl Scene {
    fn title(selected: TitleItem) -> Self {
        use TitleItem::*;
        let items = [Play, Construction, Scores, About, Sound, Language];
        let mut menu = Menu::new(items, view::TITLE_MENU_TOP);
        menu.select(selected);
        Self::Title(menu)
    }

    fn briefing(source: Source, stage: &Stage) -> Self {
        Self::Briefing(Box::new(Briefing::of(source, stage.clone())))
    }

    fn play(cx: &mut Context, campaign: Campaign, stage: Stage) -> Self {
        Self::Play(Box::new(Play::new(cx, campaign, stage)))
    }

    fn editor(cx: &Context) -> Self {
        Self::Editor(Box::new(Editor::new(cx)))
    }

    /// Where a stage of this source was chosen.
    fn before(source: Source, cx: &Context) -> Self {
        match source {
            Source::Built => Self::editor(cx),
            Source::Numbered(_) | Source::File => Self::title(TitleItem::Play),
        }
    }

    /// The points that are yet to be entered in the table.
    fn unrecorded_score(&self) -> u32 {
        match self {
            Self::Play(play) => play.campaign().ranked_score(),
            Self::Tally(tally) => tally.campaign.ranked_score(),
            Self::Ending(score) | Self::Name(_, score) => *score,
            _ => 0,
        }
    }
}

impl Tanks {
    /// The game with the player's own stage in place of the built-in ones. A map that fails
    /// [`check`](crate::check) is left out.
    pub fn with_level(cx: &mut Context, map: Tilemap) -> Self {
        let mut game = Self::new(cx);
        if let Ok(stage) = Stage::new(map) {
            game.scene = Scene::briefing(Source::File, &stage);
            game.level = Some(Box::new(stage));
        }
        game
    }

    /// The screen that is showing.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The score table.
    pub fn scores(&self) -> &ScoreTable {
        &self.scores
    }

    /// Updates the scene, and returns the next one if it is time to change.
    fn update_scene(&mut self, cx: &mut Context) -> Option<Scene> {
        match &mut self.scene {
            Scene::Logo(steps) => {
                *steps += 1;
                if *steps == LOGO_SHOT {
                    cx.play(&music::BLAST);
                }
                let skipped = cx.presses().next().is_some() || cx.pointer().released;
                (skipped || *steps >= LOGO_STEPS).then(|| Scene::title(TitleItem::Play))
            }
            Scene::Title(menu) => {
                cx.music(&music::TITLE);
                let item = menu.update(cx)?;
                self.choose(cx, item)
            }
            Scene::About => cx.dismissed().then(|| Scene::title(TitleItem::About)),
            Scene::Briefing(briefing) if went_back(cx) => Some(Scene::before(briefing.source, cx)),
            Scene::Briefing(briefing) => {
                let campaign = briefing.update(cx)?;
                Some(Scene::play(cx, campaign, briefing.stage.clone()))
            }
            Scene::Play(play) => {
                let outcome = play.update(cx)?;
                Some(Scene::Tally(Tally::new(play, outcome)))
            }
            Scene::Tally(tally) => {
                let (campaign, outcome) = (tally.campaign, tally.outcome);
                tally
                    .update(cx)
                    .then(|| self.after_stage(cx, campaign, outcome))
            }
            &mut Scene::Ending(score) => {
                cx.music(&music::TITLE);
                cx.dismissed().then(|| self.after_game(cx, score))
            }
            Scene::Name(entry, score) => {
                let name = match NameEntry::cancelled(cx) {
                    true => NAMELESS.get(cx.settings().language).to_owned(),
                    false => entry.update(cx)?,
                };
                Some(Scene::Scores(self.scores.record(cx, &name, *score)))
            }
            Scene::Scores(_) => cx.dismissed().then(|| Scene::title(TitleItem::Play)),
            Scene::Editor(editor) if editor.menu.is_none() && went_back(cx) => {
                Some(Scene::title(TitleItem::Play))
            }
            Scene::Editor(editor) => editor
                .update(cx)
                .then(|| Scene::briefing(Source::Built, &editor.stage)),
        }
    }

    fn choose(&self, cx: &mut Context, item: TitleItem) -> Option<Scene> {
        match (item, &self.level) {
            (TitleItem::Play, Some(stage)) => return Some(Scene::briefing(Source::File, stage)),
            (TitleItem::Play, None) => {
                return Some(Scene::Briefing(Box::new(Briefing::numbered(cx))));
            }
            (TitleItem::Construction, _) => return Some(Scene::editor(cx)),
            (TitleItem::Scores, _) => return Some(Scene::Scores(None)),
            (TitleItem::About, _) => return Some(Scene::About),
            (TitleItem::Sound, _) => cx.toggle_sound(),
            (TitleItem::Language, _) => cx.toggle_language(),
        }
        None
    }

    fn after_stage(&self, cx: &mut Context, campaign: Campaign, outcome: Outcome) -> Scene {
        match (campaign.source, outcome, campaign.next()) {
            (Source::Numbered(_), Outcome::Lost, _) => self.after_game(cx, campaign.crew.score),
            (Source::Numbered(_), Outcome::Won, None) => Scene::Ending(campaign.crew.score),
            (Source::Numbered(index), Outcome::Won, Some(next)) => {
                Scene::play(cx, next, Stage::numbered(index + 1))
            }
            (source, ..) => Scene::before(source, cx),
        }
    }

    fn after_game(&self, cx: &Context, score: u32) -> Scene {
        match self.scores.place_for(score) {
            Some(_) => Scene::Name(NameEntry::new(cx), score),
            None => Scene::Scores(None),
        }
    }
}

fn went_back(cx: &mut Context) -> bool {
    let went_back = cx.soft_right();
    if went_back {
        cx.play(&sounds::BACK);
    }
    went_back
}

impl Game for Tanks {
    const NAME: &str = "Tank Battle";

    fn new(cx: &mut Context) -> Self {
        Self {
            scene: Scene::Logo(0),
            scores: cx.load(),
            level: None,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(next) = self.update_scene(cx) {
            self.scene = next;
        }
        if cx.closing() {
            let name = NAMELESS.get(cx.settings().language);
            self.scores.record(cx, name, self.scene.unrecorded_score());
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.scene {
            Scene::Logo(steps) => view::logo(screen, *steps),
            Scene::Title(menu) => view::title(screen, menu),
            Scene::About => view::about(screen),
            Scene::Briefing(briefing) => view::briefing(screen, briefing),
            Scene::Play(play) => view::play(screen, play),
            Scene::Tally(tally) => view::tally(screen, tally),
            Scene::Ending(score) => view::ending(screen, *score),
            Scene::Name(entry, _) => view::name(screen, entry),
            Scene::Scores(place) => view::scores(screen, &self.scores, *place),
            Scene::Editor(editor) => view::editor(screen, editor),
        }
    }
}
