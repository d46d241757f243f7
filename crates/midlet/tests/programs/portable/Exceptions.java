/** Throwing, catching and finally, which old compilers make a subroutine. */
public class Exceptions extends Cases {
    static StringBuffer path = new StringBuffer();
    static Exceptions nothing;
    int field;

    static class Custom extends RuntimeException {
        public String getMessage() {
            return "overridden";
        }
    }

    public static void main(String[] args) {
        new Exceptions().printAll();
        for (int i = 0; i < 5; i++) {
            try {
                path.append(nested(i));
            } catch (RuntimeException escaped) {
                path.append(" escaped");
            }
            Say.line(path + " " + overruled(i) + " " + looping(i) + " " + progress(i));
            path.setLength(0);
        }
        Say.line(new Custom() + ", " + new Error() + ", " + new Exception("why"));
    }

    Object run(int index) throws Throwable {
        Object object = index < 100 ? (Object) "text" : null;
        switch (index) {
            case 0: return "" + nothing.field;
            case 1: return "" + (nothing.field = 1);
            case 2: return nothing.run(0);
            case 3: return nothing.secret();
            case 4: return ((Runnable) (Object) nothing).toString();
            case 5: throw (Throwable) (Object) nothing;
            case 6: return (Integer) object;
            case 7: return (Runnable) object;
            case 8: return "" + 1 / (index - 8);
            case 9: return "" + 1L % (index - 9);
            case 10: synchronized (nothing) { return "locked"; }
            case 11: return "" + nothing.path.length();
            case 12: return unwind(40);
            case 13:
                try {
                    synchronized (object) {
                        locked();
                    }
                } catch (Custom thrown) {
                    notify();
                }
                return "still locked";
            default: return END;
        }
    }

    private Object secret() {
        return "reached";
    }

    synchronized void locked() {
        notify();
        throw new Custom();
    }

    static Object unwind(int depth) throws Exception {
        try {
            if (depth == 0) {
                throw new Exception("bottom");
            }
            return unwind(depth - 1);
        } catch (RuntimeException wrong) {
            return "wrong handler";
        } catch (Exception thrown) {
            if (depth < 30) {
                throw thrown;
            }
            return thrown.getMessage() + " at " + depth;
        }
    }

    static long nested(int choice) {
        long result = 1L << 33;
        try {
            try {
                if (choice == 1) {
                    return result;
                } else if (choice > 1) {
                    throw new Custom();
                }
            } catch (Custom thrown) {
                path.append("catch ");
                if (choice == 3) {
                    throw thrown;
                }
            } finally {
                try {
                    result += 10 / (choice - 4);
                } finally {
                    path.append("innermost ");
                }
            }
        } finally {
            path.append("outer " + result++ + " ");
        }
        return result;
    }

    static Object overruled(int choice) {
        Object kept = new StringBuffer("kept");
        try {
            if (choice == 0) {
                throw new Error();
            }
            return kept;
        } finally {
            kept = new int[choice];
            if (choice % 2 == 0) {
                return "finally";
            }
        }
    }

    static int looping(int limit) {
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            try {
                if (i == limit) {
                    break;
                } else if (i % 2 == 0) {
                    continue;
                }
                sum += 100 / (i - 1);
            } finally {
                for (int j = 0; j <= i; j++) {
                    sum += ("" + j).length();
                }
                if (i == 1) {
                    continue;
                }
            }
        }
        return sum;
    }

    /** A handler must see each local as it was at the instruction that threw. */
    static String progress(int length) {
        int[] cells = new int[length];
        int step = 0;
        long sum = 0;
        try {
            step = 1;
            sum += cells[0] + 1;
            step = cells[step++] + 3;
            sum = cells[2] + ++sum;
            cells[step++] = step++;
        } catch (ArrayIndexOutOfBoundsException outside) {
            step = -step;
        }
        return step + "/" + sum;
    }
}
