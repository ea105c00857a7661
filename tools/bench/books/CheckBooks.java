import com.adobe.epubcheck.tool.EpubChecker;

/** Runs epubcheck on each file, all in one JVM, since starting one takes far longer than a check. */
public class CheckBooks {
  public static void main(String[] files) {
    for (String file : files) {
      int status = new EpubChecker().run(new String[] {"--quiet", file});
      System.out.println("CHECKED " + status + " " + file);
    }
  }
}
