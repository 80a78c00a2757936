//! The published schema is the one that the types give. `WRITE_SCHEMA=1` writes it again.

use langkah::shell::{COMMANDS, schema};

#[test]
fn the_published_schema_is_current_and_has_every_command() {
    let (path, schema) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/openapi.json"), schema());
    let paths: Vec<_> = schema["paths"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(paths, COMMANDS.iter().map(|name| format!("/api/{name}")).collect::<Vec<_>>());
    if std::env::var_os("WRITE_SCHEMA").is_some() {
        std::fs::write(path, format!("{schema:#}\n")).unwrap();
    }
    let published: serde_json::Value =
        serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(
        published == schema,
        "run WRITE_SCHEMA=1 cargo test --release --test integration schema, then npm run build"
    );
}
