import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long[] f = new long[36];
        while (in.hasNext()) {
            int n = in.nextInt();
            for (int i = 1; i <= n; i++) f[i] = 3 * f[i - 1] + 2;
            System.out.println(f[n]);
        }
    }
}

//= as written, with no property on this site
//~ long[] f => if (System.getProperty("ONLINE_JUDGE") != null) return; long[] f
//> Accepted
//= another public class
//~ class Main => class Hanoi
//> Compile Error
//> Likely cause: the judge starts the class Main
//> compiler: Main.java:3: error: class Hanoi is public
//= another class
//~ public class Main => class Hanoi
//> Runtime Error
//> Likely cause: the judge starts the class Main
//= no main
//~ void main => void start
//> Runtime Error
//> Likely cause: the judge starts the class Main
//= a package
//~ import => package hdu; import
//> Runtime Error
//> Likely cause: the class is in a package
//= ints
//~ long => int
//> Wrong Answer
//> Likely cause: 32-bit overflow. Use long throughout.
//= debugging lines, and then a crash
//~ [36] => [5]
//~ nextInt(); => nextInt(); System.err.print("debug\n".repeat(50000));
//> Runtime Error
//> input:    5
//> stderr:   Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException
//> stderr:   at Main.main(Main.java:9)
//= a misspelt name
//~ println(f[n]) => println(f[m])
//> Compile Error
//> compiler: Main.java:10: error: cannot find symbol: variable m
//= a Chinese semicolon
//~ nextInt(); => nextInt()；
//> Compile Error
//> compiler: Main.java:8: error: illegal character: '；'
//> Note: "；" is Chinese punctuation
//= ints, and a file that it does without
//~ long => int
//~ Scanner in = => try { System.setIn(new java.io.FileInputStream("in.txt")); } catch (Exception e) { e.printStackTrace(); } Scanner in =
//> Wrong Answer
//> input:    20
//> Likely cause: 32-bit overflow
//= a file that it needs
//~ Scanner in = new Scanner(System.in); => Scanner in = null; try { in = new Scanner(new java.io.File("in.txt")); } catch (Exception e) { e.printStackTrace(); }
//> Runtime Error
//> Likely cause: it opens a file
//= an array that is too small, and an exception that is caught
//~ [36] => [35]
//~ while (in.hasNext()) { => try { while (in.hasNext()) {
//~ println(f[n]); => println(f[n]); }} catch (Exception e) { e.printStackTrace();
//> Wrong Answer
//> input:    35
//> stderr:   java.lang.ArrayIndexOutOfBoundsException
//> stderr:   at Main.main(Main.java:9)
//= the same array, in a thread with a larger stack
//~ [36] => [35]
//~ args) { => args) { new Thread(null, Main::solve, "", 1 << 26).start(); } static void solve() {
//> Wrong Answer
//> stderr:   Exception in thread "" java.lang.ArrayIndexOutOfBoundsException
//> stderr:   at Main.solve(Main.java:9)
//= answers that go to stderr
//~ System.out => System.err
//> Wrong Answer
//> No cause was found
