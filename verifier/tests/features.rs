//! The range of each feature is measured: the verdict on its example holds all through it, and turns at each end.

use llvet_ir::{Feature, Version};
use llvet_oracle::Oracle;
use llvet_verifier::{Options, verify_text};

/// The verdict on a feature's example that its row claims for a release, if it claims one.
fn claimed(feature: Feature, version: Version) -> Option<bool> {
    let is_next_to_range = feature.versions().iter().any(|other| other.major().abs_diff(version.major()) == 1);
    (version.has(feature) || is_next_to_range).then_some(version.has(feature) == feature.accepts_example())
}

/// Those of bitcode have no example.
fn features_of_text() -> impl Iterator<Item = Feature> {
    Feature::ALL.iter().copied().filter(|feature| !feature.example().is_empty())
}

fn we_accept(feature: Feature, version: Version) -> bool {
    verify_text(feature.example().as_bytes(), &Options::new(version)).unwrap().is_empty()
}

#[test]
fn each_has_a_name_and_tells_releases_apart() {
    for &feature in Feature::ALL {
        assert_eq!(Feature::from_name(&feature.to_string()), Some(feature));
        assert!(!feature.versions().is_empty() && !feature.versions().complement().is_empty(), "{feature}");
    }
}

#[test]
fn our_verifier_turns_where_each_range_ends() {
    let pairs = features_of_text().flat_map(|feature| Version::ALL.iter().map(move |&version| (feature, version)));
    let wrong = pairs.filter(|&(feature, version)| {
        claimed(feature, version).is_some_and(|claim| claim != we_accept(feature, version))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "needs every release of LLVM"]
fn llvm_turns_where_each_range_ends() {
    let mut wrong = Vec::new();
    for &version in Version::ALL {
        let llvm = Oracle::find(version.major()).unwrap();
        for feature in features_of_text() {
            // Where a check is missing, LLVM may crash instead.
            let verdict = llvm.judge(feature.example().as_bytes()).unwrap().is_valid();
            let expected = claimed(feature, version).unwrap_or_else(|| we_accept(feature, version));
            if verdict != Some(expected) && (verdict.is_some() || version.has(feature)) {
                wrong.push(format!("{feature} in LLVM {version}"));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}
