//! The tables of the sessions that requests name. A request carries its whole game all the same, so
//! a session that is dropped to make room costs only speed.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use langkah_core::{Message, message};
use langkah_runtime::SearchCache;

const MAX_BYTES: usize = 256 << 20;
const MAX_SESSIONS: usize = 256;
const MAX_NAME_CHARS: usize = 64;

#[derive(Debug)]
pub(crate) struct SessionStore {
    /// The least recently used first.
    sessions: Mutex<VecDeque<(String, Arc<SearchCache>)>>,
    max_bytes: usize,
}

/// One request's use of a session. The store is brought back within its bounds when this ends.
pub(crate) struct Lease<'a> {
    store: &'a SessionStore,
    cache: Option<Arc<SearchCache>>,
}

impl Default for SessionStore {
    fn default() -> Self {
        Self { sessions: Mutex::default(), max_bytes: MAX_BYTES }
    }
}

impl SessionStore {
    /// The session with this name, which is made if there is none.
    pub fn lease(&self, name: Option<&str>) -> Result<Lease<'_>, Message> {
        let Some(name) = name else { return Ok(Lease { store: self, cache: None }) };
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(message!("session-name-too-long", characters = MAX_NAME_CHARS));
        }
        let mut sessions = self.lock();
        let place = sessions.iter().position(|(known, _)| known == name);
        let (name, cache) = place
            .and_then(|place| sessions.remove(place))
            .unwrap_or_else(|| (name.to_owned(), Arc::default()));
        sessions.push_back((name, cache.clone()));
        Ok(Lease { store: self, cache: Some(cache) })
    }

    fn evict(&self) {
        let mut sessions = self.lock();
        while sessions.len() > MAX_SESSIONS || bytes(&sessions) > self.max_bytes {
            sessions.pop_front();
        }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(String, Arc<SearchCache>)>> {
        self.sessions.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn bytes(sessions: &VecDeque<(String, Arc<SearchCache>)>) -> usize {
    sessions.iter().map(|(_, cache)| cache.bytes()).sum()
}

impl Lease<'_> {
    pub fn cache(&self) -> Option<&SearchCache> {
        self.cache.as_deref()
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if self.cache.is_some() {
            self.store.evict();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Api, BestRequest, Setup};

    fn nodes(api: &Api, session: &str) -> u64 {
        let mut request = BestRequest::new(Setup::new("connect4")).with_agent("engine:depth=8");
        request.session = Some(session.to_owned());
        api.best(&request).unwrap().nodes
    }

    #[test]
    fn the_session_that_was_used_longest_ago_makes_room() {
        let probe = Api::new();
        let fresh = nodes(&probe, "a");
        let max_bytes = bytes(&probe.sessions.lock()) * 5 / 2;
        let api = Api {
            sessions: Arc::new(SessionStore { max_bytes, ..SessionStore::default() }),
            ..probe
        };
        let is_kept = ["a", "b", "a", "c", "a", "b"].map(|name| nodes(&api, name) < fresh);
        assert_eq!(is_kept, [false, false, true, false, true, false]);
        assert!(bytes(&api.sessions.lock()) <= max_bytes);
    }

    #[test]
    fn sessions_that_keep_nothing_are_bounded_in_number() {
        let store = SessionStore::default();
        (0..2 * MAX_SESSIONS).for_each(|name| drop(store.lease(Some(&name.to_string()))));
        assert_eq!(store.lock().len(), MAX_SESSIONS);
    }
}
