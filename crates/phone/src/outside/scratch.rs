//! Files that live in the phone's state and are kept nowhere.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use super::{Entry, FilePath, Volume};

/// Files in memory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scratch {
    /// By path, so that all within a folder lies together.
    nodes: BTreeMap<String, Node>,
    /// What changes are stamped with.
    #[serde(skip)]
    pub date: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Node {
    is_folder: bool,
    modified: i64,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Scratch {
    /// The paths of all that is within a folder, at any depth, from that folder.
    fn within(&self, folder: &FilePath) -> impl Iterator<Item = &str> {
        let prefix: String = folder.names().flat_map(|name| [name, "/"]).collect();
        let onward = self.nodes.range(prefix.clone()..);
        onward.map_while(move |(path, _)| path.strip_prefix(&prefix))
    }

    fn edit(&mut self, path: &FilePath) -> io::Result<&mut Vec<u8>> {
        let node = self.nodes.get_mut(path.as_str());
        let node = node.ok_or(ErrorKind::NotFound)?;
        node.modified = self.date;
        Ok(&mut node.bytes)
    }
}

impl Volume for Scratch {
    const QUOTA: u64 = 16 << 20;

    fn look(&self, path: &FilePath) -> Option<Entry> {
        let node = self.nodes.get(path.as_str());
        (node.is_some() || path.as_str().is_empty()).then(|| Entry {
            is_folder: node.is_none_or(|it| it.is_folder),
            size: node.map_or(0, |it| it.bytes.len() as u64),
            modified: node.map_or(0, |it| it.modified),
        })
    }

    fn list(&self, path: &FilePath) -> io::Result<Vec<String>> {
        let names = self.within(path).filter(|rest| !rest.contains('/'));
        Ok(names.map(str::to_owned).collect())
    }

    fn read(&self, path: &FilePath, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        let node = self.nodes.get(path.as_str()).ok_or(ErrorKind::NotFound)?;
        let rest = node.bytes.get(offset as usize..).unwrap_or_default();
        Ok(rest[..length.min(rest.len())].to_vec())
    }

    fn create(&mut self, path: &FilePath, is_folder: bool) -> io::Result<()> {
        let node = Node {
            is_folder,
            modified: self.date,
            bytes: Vec::new(),
        };
        self.nodes.insert(path.to_string(), node);
        Ok(())
    }

    fn write(&mut self, path: &FilePath, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let file = self.edit(path)?;
        let part = offset as usize..offset as usize + bytes.len();
        file.resize(file.len().max(part.end), 0);
        file[part].copy_from_slice(bytes);
        Ok(())
    }

    fn truncate(&mut self, path: &FilePath, size: u64) -> io::Result<()> {
        let file = self.edit(path)?;
        file.truncate(size as usize);
        file.shrink_to_fit();
        Ok(())
    }

    fn delete(&mut self, path: &FilePath, _: bool) -> io::Result<()> {
        if self.within(path).next().is_some() {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        self.nodes.remove(path.as_str());
        Ok(())
    }

    fn rename(&mut self, from: &FilePath, to: &FilePath) -> io::Result<()> {
        let inner = self.within(from).map(|rest| format!("/{rest}"));
        for ending in inner.chain([String::new()]).collect::<Vec<_>>() {
            if let Some(node) = self.nodes.remove(&format!("{from}{ending}")) {
                self.nodes.insert(format!("{to}{ending}"), node);
            }
        }
        Ok(())
    }
}
