//! Each cause in words with its cure, and what is said where there is none.

use crate::check::diagnose::cause::Cause;
use crate::check::{build::language::Language, run::plan::Plan};
use crate::words::{Words, words};

/// The cause, and the advice that mends it for this problem and this language.
pub fn cause(cause: Cause, plan: &Plan, language: Option<Language>) -> Words {
    let (judge, hints) = (plan.judge.name, &plan.judge.hints);
    let widen = || widening(plan, language);
    let is_python = language == Some(Language::Python);
    let with_integers = |what: Words| {
        what.then(match is_python {
            true => words!(
                "Write // for /, and ** for math.pow(), so that it stays an int.",
                "请用 // 代替 /，用 ** 代替 math.pow()，让它始终是整数。"
            ),
            false => words!(
                "Keep it in an integer type, and avoid pow().",
                "请只用整数类型，不要用 pow()。"
            )
            .then(widen()),
        })
    };
    match cause {
        Cause::NarrowLong => words!(
            "long and %ld have 32 bits on {judge}, which runs Windows.",
            "{judge} 使用 Windows，long 和 %ld 在那里只有 32 位。"
        )
        .then(widen()),
        Cause::I64OnLinux => words!(
            "__int64 and %I64d do not work on {judge}, which runs Linux. Write long long and %lld.",
            "{judge} 使用 Linux，__int64 和 %I64d 在那里不能用。请写 long long 和 %lld。"
        ),
        Cause::I64Padding if plan.judge.site.runs_windows => words!(
            "the padding that %I64d gives outside Windows. It works on {judge}, so give --check the source.",
            "输出里有 %I64d 在 Windows 以外产生的空格。它在 {judge} 上是可以用的，请把源文件交给 --check。"
        ),
        Cause::I64Padding => words!(
            "the padding that %I64d gives on Linux, as on {judge}. Write %lld, and give --check the source.",
            "输出里有 %I64d 在 Linux 上产生的空格，在 {judge} 上也是如此。请写 %lld，并把源文件交给 --check。"
        ),
        Cause::LinuxOnly(name) => {
            let other = on_every_system(name);
            words!(
                "only Linux's library has {name}, and {judge} runs Windows. Write {other}.",
                "只有 Linux 的库里才有 {name}，而 {judge} 使用 Windows。请改写成 {other}。"
            )
        }
        Cause::NoClassMain => words!(
            "the judge starts the class Main. Give that name to the class with public static void main, and make no other public.",
            "评测网站运行的是 Main 类。请把含有 public static void main 的类命名为 Main，其他类不要写 public。"
        ),
        Cause::InPackage => words!(
            "the class is in a package. Delete the package line; the class must be named Main.",
            "类写在了包里。请删掉 package 那一行；类名必须是 Main。"
        ),
        Cause::OpensFile => {
            let cause = words!(
                "it opens a file, which the judge does not have. Use standard input and output.",
                "程序打开了文件，而评测网站上没有这个文件。请使用标准输入输出。"
            );
            match language.is_none_or(Language::is_c_or_cpp) {
                true => cause.then(words!("Delete any freopen.", "如果有 freopen，请删掉。")),
                false => cause,
            }
        }
        Cause::StrayStatus if language.is_none_or(Language::is_c_or_cpp) => words!(
            "an exit status other than 0 after right answers, as void main leaves. Write int main, and end it with return 0.",
            "答案正确，但退出码不是 0，写 void main 就会这样。请写 int main，并以 return 0 结束。"
        ),
        Cause::StrayStatus => words!(
            "an exit status other than 0 after right answers. Exit with 0.",
            "答案正确，但退出码不是 0。请以退出码 0 结束。"
        ),
        Cause::WrongFormula(place) => hints.wrong_formulas[place].text.into(),
        Cause::FailsAtZero => {
            let answer = &plan.trials[0].answer;
            words!(
                "n may be 0, and the answer is then {answer}.",
                "n 可以是 0，这时答案是 {answer}。"
            )
        }
        Cause::CountAsCase => words!(
            "T read as a case. The first number is how many cases follow.",
            "把数据组数 T 当成了一组数据。第一个数表示后面有几组数据。"
        ),
        Cause::CountNotInInput => words!(
            "it reads a T, which {judge} does not have.",
            "程序先读了数据组数 T，但 {judge} 的输入里没有 T。"
        )
        .then(reading(plan)),
        Cause::MissedEnd => {
            words!("a loop that misses the end of the input.", "循环没有在输入结束时停下。").then(
                match language {
                    _ if plan.judge.variant.ends_at_zero || plan.format.counted => reading(plan),
                    Some(Language::Python) => {
                        words!("Loop over sys.stdin.", "请用 for 循环读取 sys.stdin。")
                    }
                    Some(Language::Java) => {
                        words!("Loop while hasNext().", "请用 hasNext() 作为循环条件。")
                    }
                    _ => words!("Stop when a read fails.", "请在读入失败时停止。"),
                },
            )
        }
        Cause::OnlyFirst => {
            words!("only the first case answered.", "只处理了第一组数据，而本题有多组数据。")
                .then(reading(plan))
        }
        Cause::NoLineEnd => words!(
            "a missing line end. Print each answer with a line end after it, and nothing else.",
            "缺少换行。请在每个答案后面换行，不要输出别的内容。"
        ),
        Cause::ExtraBlanks => words!(
            "extra blanks or empty lines. Print each answer with one line end after it, and nothing else.",
            "有多余的空格或空行。请在每个答案后面只换一次行，不要输出别的内容。"
        ),
        Cause::TooSlow => words!(
            "too slow, or an endless loop: smaller or fewer cases are answered in time.",
            "算法太慢，或者陷入了死循环：数据更小或更少时可以按时完成。"
        )
        .then(hints.method.map(Words::from).unwrap_or(words!(
            "Use a formula, or work all answers out once, before reading.",
            "请使用公式，或者在读入之前一次算好所有答案。"
        ))),
        Cause::SmallArray(count) => words!(
            "it fails once a run has {count} cases, so an array may be too small. Answer each case as it is read.",
            "一次性输入 {count} 组数据时就会出错，可能是数组开小了。请读入一组就输出一组。"
        ),
        Cause::LeftoverState => words!(
            "state left from an earlier case. Reset each variable and array at the start of every case.",
            "变量没有重新初始化，还保留着上一组的值。每组数据开始前都要重置变量和数组。"
        ),
        Cause::Prompt => words!(
            "a prompt or label in the output. Print the answers and nothing else.",
            "输出里有提示语或标签。请只输出答案。"
        ),
        Cause::Exponent => {
            with_integers(words!("a number printed with an exponent.", "数字输出成了科学计数法。"))
        }
        Cause::DecimalPoint => with_integers(words!(
            "a number printed with a decimal point.",
            "数字输出时带了小数点。"
        )),
        Cause::FloatingPoint => with_integers(words!(
            "floating point, which drops the last digits.",
            "浮点误差，最后几位数字丢失了。"
        )),
        Cause::Overflow(bits) => {
            words!("{bits}-bit overflow.", "{bits} 位整数溢出。").then(widen())
        }
        Cause::PastModulus(modulus) => words!(
            "an answer past the modulus. Print the remainder modulo {modulus}.",
            "答案超过了模数。请输出对 {modulus} 取模的结果。"
        )
        .then(hints.method.map(Words::from).unwrap_or_default()),
        Cause::BelowZero(modulus) => words!(
            "a negative answer under a modulus. Multiply in 64 bits, and after subtracting add {modulus} before taking the remainder.",
            "取模的结果成了负数。乘法请用 64 位整数；做完减法要先加上 {modulus} 再取模。"
        ),
    }
}

pub fn no_cause(plan: &Plan, language: Option<Language>) -> Words {
    let model = if language == Some(Language::Rust) { "rust" } else { "c" };
    let command = format!("{} --judge {} --submit {model}", plan.problem.about.name, plan.judge.id);
    words!("No cause was found. For a model solution: ", "未能找出原因。参考题解：")
        .and(command.into())
}

/// What does the same as a `name` that only Linux has.
fn on_every_system(name: &str) -> &str {
    match name {
        "index" => "strchr",
        "ushort" => "unsigned short",
        "uint" => "unsigned",
        // A long has only 32 bits on Windows.
        "ulong" => "unsigned long long",
        _ => name.trim_end_matches("_unlocked"),
    }
}

/// How the problem's input is read.
fn reading(plan: &Plan) -> Words {
    if plan.judge.variant.ends_at_zero {
        words!(
            "Read cases until the closing 0, and print nothing for that.",
            "请一直读到结尾的 0 为止，0 不要输出答案。"
        )
    } else if plan.format.counted {
        words!("Read T, and then exactly T cases.", "请先读 T，再恰好读 T 组数据。")
    } else if plan.judge.variant.cases_a_run == 1 {
        words!("The input is one case.", "输入只有一组数据。")
    } else {
        words!("Read cases until the input ends.", "请一直读到输入结束为止。")
    }
}

/// How to hold the problem's largest answer, so that the next try does not overflow again.
fn widening(plan: &Plan, language: Option<Language>) -> Words {
    let largest = plan.largest_answer(plan.trials.len());
    let (fits_64, shifts) = (largest <= i64::MAX as u128, largest.is_power_of_two());
    plan.judge.hints.overflow.map(Words::from).unwrap_or(match language {
        Some(Language::Python) => {
            words!("Use Python's own int throughout.", "请全部使用 Python 自带的 int。")
        }
        Some(Language::Rust) if largest < u128::MAX => {
            words!("Use u128 throughout.", "请全部使用 u128。")
        }
        Some(Language::Java) if !fits_64 => {
            words!("It needs big integers: use BigInteger.", "本题需要高精度，请使用 BigInteger。")
        }
        _ if !fits_64 => words!(
            "It needs big integers: keep the digits in an array.",
            "本题需要高精度，请用数组保存各位数字。"
        ),
        Some(Language::Java) if shifts => {
            words!("Use long throughout, and write 1L << n.", "请全部使用 long，并写成 1L << n。")
        }
        Some(Language::Java) => words!("Use long throughout.", "请全部使用 long。"),
        _ if shifts => words!(
            "Use long long throughout, and write 1LL << n. Print it with %lld.",
            "请全部使用 long long，并写成 1LL << n。输出时请用 %lld。"
        ),
        _ => words!(
            "Use long long throughout, and print it with %lld.",
            "请全部使用 long long，并用 %lld 输出。"
        ),
    })
}
