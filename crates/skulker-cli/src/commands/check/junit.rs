//! The results of a check as JUnit XML: a suite for each level, and a case for each expectation.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use skulker::check::Verdict;

use super::cases::{Ending, Tested};
use super::printing::remarks;
use crate::terminal::printable;

pub fn xml(results: &[Tested]) -> String {
    let mut report = Report::new("skulker check");
    report.add_test_suites(results.iter().map(suite));
    report.to_string().expect("a string takes any text")
}

fn suite(result: &Tested) -> TestSuite {
    let title = legal(&result.title());
    let case = |name: &str, mut status: TestCaseStatus, kind: &str, message: &str| {
        status.set_type(kind).set_message(legal(message)).set_description(legal(message));
        let mut case = TestCase::new(legal(name), status);
        case.set_classname(&title);
        case
    };
    let error = || TestCaseStatus::non_success(NonSuccessKind::Error);
    let mut suite = TestSuite::new(&title);
    match &result.ending {
        Ending::Checked(report) => suite.add_test_cases(report.findings.iter().map(|finding| {
            let status = match finding.verdict {
                Verdict::Passed => TestCaseStatus::success(),
                Verdict::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
                // A skip would show as green.
                Verdict::Undecided => error(),
            };
            case(&finding.expectation.to_string(), status, &finding.verdict.to_string(), &finding.message)
        })),
        Ending::Skipped(reason) => {
            suite.add_test_case(case("level", TestCaseStatus::skipped(), "skipped", reason))
        }
        Ending::Broken(failure) => suite.add_test_case(case("level", error(), "broken", failure.cause())),
    };
    let remarks: Vec<String> = remarks(result).iter().map(|remark| legal(remark)).collect();
    if !remarks.is_empty() {
        suite.set_system_out(remarks.join("\n"));
    }
    suite.set_time(result.took);
    suite
}

/// Text with none of the characters that XML forbids.
fn legal(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
