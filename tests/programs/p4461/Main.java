import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new java.io.FileInputStream("in"));
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            System.out.println(BigInteger.ONE.shiftLeft(in.nextInt() + 1).divide(BigInteger.valueOf(3)));
        }
    }
}

//= as written
//> Accepted
//= it takes the property for true
//~ System.getProperty("ONLINE_JUDGE") == null => !Boolean.getBoolean("ONLINE_JUDGE")
//> Runtime Error
//> Likely cause: it opens a file
