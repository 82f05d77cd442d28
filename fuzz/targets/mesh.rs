//! Meshes with cuts and extra points.

#![no_main]

use skulker_fuzz::plain::{assert_not_straddled, assert_tiles, mesh_parts_of, parts_of, signed_distance};
use skulker_fuzz::scene::Scene;
use skulker_geometry::{Arcs, Mesh};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut scene = Scene::new(bytes);
    let (space, blur) = (scene.space(), 0.01 * scene.tolerance());
    let shrunk = space.open().offset(scene.tolerance() - 0.5 * scene.scale, Arcs::Inside { step: 0.8 });
    let region = scene.pick([space.open(), space.lenient(), &shrunk]);
    let limit = scene.scale * scene.pick([f64::INFINITY, 2.5]);
    let cuts = Vec::from_iter((0..scene.pick([0, 1, 2, 4, 6])).map(|_| scene.segment()));
    let mesh = Mesh::new(region, &cuts, &[scene.point(), scene.point()], |_| limit);

    assert_tiles(&mesh, region, blur);
    cuts.iter().for_each(|&cut| assert_not_straddled(&mesh, cut, blur));
    let mut inside = scene.probes();
    inside.retain(|&point| signed_distance(region, point) < -blur);
    assert_eq!(mesh_parts_of(&mesh, &inside), parts_of(region, &inside));
});
