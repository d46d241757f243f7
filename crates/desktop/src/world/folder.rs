//! A game's own folder on disk.
//!
//! A [`FilePath`] cannot name anything outside it, and a game cannot make links. Those that a user
//! has made, and devices and pipes, are not there for the game.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use candybar_phone::outside::{Entry, FilePath, Volume};

pub(super) struct Folder(pub PathBuf);

impl Folder {
    /// Where a file or a folder is, if no step on the way is a link.
    fn find(&self, path: &FilePath) -> io::Result<(PathBuf, Metadata)> {
        let mut place = self.0.clone();
        let mut metadata = fs::metadata(&place)?;
        for name in path.names() {
            place.push(name);
            metadata = fs::symlink_metadata(&place)?;
            if !metadata.is_dir() && !metadata.is_file() {
                return Err(ErrorKind::NotFound.into());
            }
        }
        Ok((place, metadata))
    }

    /// Where a new file or folder would be, if nothing at all is there.
    fn vacancy(&self, path: &FilePath) -> io::Result<PathBuf> {
        let (mut place, _) = self.find(&path.parent().unwrap_or_default())?;
        place.extend(path.names().last());
        match fs::symlink_metadata(&place) {
            Ok(_) => Err(ErrorKind::AlreadyExists.into()),
            Err(_) => Ok(place),
        }
    }

    fn open_to_write(&self, path: &FilePath) -> io::Result<File> {
        File::options().write(true).open(self.find(path)?.0)
    }
}

impl Volume for Folder {
    const QUOTA: u64 = 256 << 20;

    fn look(&self, path: &FilePath) -> Option<Entry> {
        let (_, metadata) = self.find(path).ok()?;
        let modified = metadata.modified().ok();
        let modified = modified.and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Some(Entry {
            is_folder: metadata.is_dir(),
            size: if metadata.is_dir() { 0 } else { metadata.len() },
            modified: modified.map_or(0, |it| it.as_millis() as i64),
        })
    }

    fn list(&self, path: &FilePath) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(self.find(path)?.0)?.flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.collect())
    }

    fn read(&self, path: &FilePath, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.find(path)?.0)?;
        file.seek(SeekFrom::Start(offset))?;
        let mut bytes = Vec::new();
        file.take(length as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn create(&mut self, path: &FilePath, is_folder: bool) -> io::Result<()> {
        match is_folder {
            true => fs::create_dir(self.vacancy(path)?),
            false => File::create_new(self.vacancy(path)?).map(drop),
        }
    }

    fn write(&mut self, path: &FilePath, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.open_to_write(path)?;
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }

    fn truncate(&mut self, path: &FilePath, size: u64) -> io::Result<()> {
        self.open_to_write(path)?.set_len(size)
    }

    fn delete(&mut self, path: &FilePath, is_folder: bool) -> io::Result<()> {
        match is_folder {
            true => fs::remove_dir(self.find(path)?.0),
            false => fs::remove_file(self.find(path)?.0),
        }
    }

    fn rename(&mut self, from: &FilePath, to: &FilePath) -> io::Result<()> {
        fs::rename(self.find(from)?.0, self.vacancy(to)?)
    }
}
