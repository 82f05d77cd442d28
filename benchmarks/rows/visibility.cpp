// Times CGAL's triangular expansion and Skulker's on one map, in turns, on one core.
//
// Arguments: the level's path, and the number of rounds. Input: the number of rings, then each ring and lastly
// the eyes, as a count and so many pairs. Output: a line of JSON for each library and round.

#include <CGAL/Arr_naive_point_location.h>
#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include <chrono>
#include <iostream>
#include <vector>

#include "skulker.h"

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;
// Without regularisation, which is the faster of its two modes.
using Expansion = CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false>;
using Points = std::vector<SkulkerPoint>;

static Points read_points() {
    size_t count;
    std::cin >> count;
    Points points(count);
    for (auto &point : points) std::cin >> point.x >> point.y;
    return points;
}

static void check(SkulkerStatus status) {
    if (status != SKULKER_STATUS_OK) throw std::runtime_error(skulker_last_error());
}

static double area(const Points &ring) {
    double twice = 0;
    for (size_t i = 0; i < ring.size(); i++) {
        const auto a = ring[i], b = ring[(i + 1) % ring.size()];
        twice += (a.x - b.x) * (a.y + b.y);
    }
    return twice / 2;
}

template <class Work> static double seconds(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

// Only `look` is timed. `seen` then gives its polygon, for the caller to check.
template <class Look, class Seen>
static void play_round(const char *library, double preparing, size_t eyes, Look look, Seen seen) {
    std::vector<double> times, areas;
    for (size_t eye = 0; eye < eyes; eye++) {
        times.push_back(seconds([&] { look(eye); }));
        areas.push_back(area(seen()));
    }
    std::cout << R"({"library": ")" << library << R"(", "preparing": )" << preparing;
    for (const auto &[key, values] : {std::pair{"seconds", times}, {"areas", areas}}) {
        std::cout << ", \"" << key << "\": [";
        for (size_t eye = 0; eye < eyes; eye++) std::cout << (eye ? ", " : "") << values[eye];
        std::cout << "]";
    }
    std::cout << "}\n";
}

int main(int, char **arguments) {
    std::vector<Arrangement::X_monotone_curve_2> edges;
    int rings;
    for (std::cin >> rings; rings > 0; rings--) {
        const Points ring = read_points();
        for (size_t i = 0; i < ring.size(); i++) {
            const auto a = ring[i], b = ring[(i + 1) % ring.size()];
            edges.emplace_back(Kernel::Point_2(a.x, a.y), Kernel::Point_2(b.x, b.y));
        }
    }
    const Points eyes = read_points();
    std::vector<Kernel::Point_2> exact_eyes;
    for (const auto eye : eyes) exact_eyes.emplace_back(eye.x, eye.y);

    Arrangement map, exact_view;
    Expansion expansion;
    const double their_preparing = seconds([&] {
        CGAL::insert_non_intersecting_curves(map, edges.begin(), edges.end());
        expansion.attach(map);
    });
    // The open ground is one face, so it is found once.
    Arrangement::Face_const_handle ground;
    if (!CGAL::assign(ground, CGAL::Arr_naive_point_location<Arrangement>(map).locate(exact_eyes[0]))) return 1;

    SkulkerLevel *level;
    SkulkerView *view;
    const double our_preparing = seconds([&] {
        check(skulker_level_open(arguments[1], nullptr, &level));
        check(skulker_view_new(level, &view));
    });

    std::cout.precision(17);
    for (int round = std::stoi(arguments[2]); round > 0; round--) {
        Arrangement::Face_handle face;
        play_round(
            "cgal", their_preparing, eyes.size(),
            [&](size_t eye) { face = expansion.compute_visibility(exact_eyes[eye], ground, exact_view); },
            [&] {
                Points ring;
                auto edge = face->outer_ccb();
                do {
                    const auto &corner = edge->source()->point();
                    ring.push_back({CGAL::to_double(corner.x()), CGAL::to_double(corner.y())});
                } while (++edge != face->outer_ccb());
                return ring;
            });
        SkulkerPolygon polygon;
        play_round(
            "skulker", our_preparing, eyes.size(),
            [&](size_t eye) { check(skulker_view_polygon(view, eyes[eye], &polygon)); },
            [&] { return Points(polygon.corners, polygon.corners + polygon.corner_count); });
    }
    skulker_view_free(view);
    skulker_level_free(level);
}
