//! Adding files and folders, on all cores and with the window free.

use std::collections::HashMap;
use std::mem;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use candybar_player::GameHash;

use super::{Entry, Library, Place};
use crate::jars::{SuiteFiles, find_suites};

/// How often the games found so far are written down, and so appear in the list.
const COMMIT_INTERVAL: Duration = Duration::from_millis(500);

/// How far an addition has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many suites were found; 0 while the folders are being listed.
    pub total: usize,
    /// How many of them have been looked at.
    pub done: usize,
    /// How many of those were new to the library.
    pub added: usize,
    /// The last game that was read, new or not.
    pub last: Option<GameHash>,
    /// A sentence for each file that was passed over, and for a library that cannot be written.
    pub failures: Vec<String>,
    /// Whether it is over.
    pub finished: bool,
}

/// An addition that runs in the background. Dropping this stops it, and keeps what it has added.
pub struct Adding {
    progress: Arc<Mutex<Progress>>,
    stop: Arc<AtomicBool>,
}

impl Adding {
    /// How far it has come.
    pub fn progress(&self) -> Progress {
        lock(&self.progress).clone()
    }
}

impl Drop for Adding {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Library {
    /// Adds jars, JADs and all those inside folders, where they are. `watch` is called after each.
    pub fn add(&self, paths: &[PathBuf], watch: impl Fn(&Progress)) -> Progress {
        let progress = Mutex::default();
        self.add_all(paths, &progress, &AtomicBool::new(false), || {
            watch(&lock(&progress))
        });
        progress
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Like [`add`](Self::add), on other threads. `wake` is called whenever there is progress.
    pub fn add_in_background(
        &self,
        paths: Vec<PathBuf>,
        wake: impl Fn() + Send + 'static,
    ) -> Adding {
        let adding = Adding {
            progress: Arc::default(),
            stop: Arc::default(),
        };
        let (library, progress, stop) =
            (self.clone(), adding.progress.clone(), adding.stop.clone());
        thread::spawn(move || library.add_all(&paths, &progress, &stop, wake));
        adding
    }

    fn add_all(
        &self,
        paths: &[PathBuf],
        progress: &Mutex<Progress>,
        stop: &AtomicBool,
        wake: impl Fn(),
    ) {
        let suites = find_suites(paths);
        lock(progress).total = suites.len();
        let catalog = self.catalog();
        let known: HashMap<_, _> = (catalog.entries().iter())
            .filter_map(|entry| Some((&entry.place.as_ref()?.jar, entry)))
            .collect();
        let examine = |files: &SuiteFiles| {
            let place = Place::of(files)?;
            match known.get(&place.jar) {
                Some(&entry) if entry.place.as_ref() == Some(&place) => Ok(Seen::Known(entry.hash)),
                _ => Ok(Seen::Read(Box::new(self.describe(&files.open()?, files)?))),
            }
        };

        let next = AtomicUsize::new(0);
        let written = thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
                let (sender, suites, next, examine) = (sender.clone(), &suites, &next, &examine);
                scope.spawn(move || {
                    while let Some((_, files)) = suites.get(next.fetch_add(1, Ordering::Relaxed)) {
                        let files = files.as_ref().map_err(|error| anyhow!("{error:#}"));
                        if stop.load(Ordering::Relaxed)
                            || sender.send(files.and_then(examine)).is_err()
                        {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            self.gather(results, progress, &wake)
        });

        let mut progress = lock(progress);
        progress.failures.sort();
        (progress.failures).extend(written.err().map(|error| format!("{error:#}")));
        progress.finished = true;
        drop(progress);
        wake();
    }

    fn gather(
        &self,
        results: mpsc::Receiver<Result<Seen>>,
        progress: &Mutex<Progress>,
        wake: impl Fn(),
    ) -> Result<()> {
        let commit = |batch: Vec<Entry>| {
            if !batch.is_empty() {
                let added = self.change_index(|entries| self.enter(entries, batch))?;
                lock(progress).added += added;
            }
            Ok(())
        };
        let (mut batch, mut committed) = (Vec::new(), Instant::now());
        for result in results {
            let mut so_far = lock(progress);
            so_far.done += 1;
            match result {
                Ok(Seen::Known(hash)) => so_far.last = Some(hash),
                Ok(Seen::Read(entry)) => {
                    so_far.last = Some(entry.hash);
                    batch.push(*entry);
                }
                Err(error) => so_far.failures.push(format!("{error:#}")),
            }
            drop(so_far);
            if committed.elapsed() >= COMMIT_INTERVAL {
                commit(mem::take(&mut batch))?;
                committed = Instant::now();
            }
            wake();
        }
        commit(batch)
    }
}

enum Seen {
    /// The library has it, from the very same files.
    Known(GameHash),
    Read(Box<Entry>),
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}
