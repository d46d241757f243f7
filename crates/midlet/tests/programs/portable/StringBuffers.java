/** StringBuffer's edits, limits and growth. */
public class StringBuffers extends Cases {
    public static void main(String[] args) {
        StringBuffer buffer = new StringBuffer(0);
        for (int i = 0; i < 40; i++) {
            buffer.append((char) ('a' + i % 26));
            System.out.print(buffer.capacity() + " ");
        }
        Say.line(buffer);
        new StringBuffers().printAll();
    }

    Object run(int index) {
        StringBuffer buffer = new StringBuffer("candy");
        char[] chars = {'b', 'a', 'r'};
        switch (index) {
            case 0: return buffer.append(true).append(-1).append(Long.MIN_VALUE).append(0.5f);
            case 1: return buffer.append(chars).append(chars, 1, 2).append(1e10).append('\0');
            case 2: return buffer.append((String) null).append((Object) null).append(getClass());
            case 3: return buffer.append(chars, 2, 2);
            case 4: return buffer.append((char[]) null);
            case 5: return buffer.insert(0, 1).insert(6, 2L).insert(3, chars).insert(1, 'x');
            case 6: return buffer.insert(2, (String) null).insert(0, 1.5f).insert(0, false);
            case 7: return buffer.insert(1, "a text that is longer than the spare room");
            case 8: return buffer.insert(6, "x");
            case 9: return buffer.insert(-1, 'x');
            case 10: return buffer.delete(1, 3).delete(2, 100).delete(2, 2);
            case 11: return buffer.delete(6, 7);
            case 12: return buffer.delete(3, 2);
            case 13: return buffer.deleteCharAt(4).deleteCharAt(0);
            case 14: return buffer.deleteCharAt(5);
            case 15: return buffer.reverse() + "" + new StringBuffer().reverse();
            case 16: buffer.setLength(2); buffer.setLength(4); return buffer;
            case 17: buffer.setLength(-1); return buffer;
            case 18: buffer.setCharAt(0, buffer.charAt(3)); return buffer;
            case 19: buffer.setCharAt(5, 'x'); return buffer;
            case 20: return "" + buffer.charAt(5);
            case 21: buffer.getChars(3, 5, chars, 1); return new String(chars);
            case 22: buffer.getChars(4, 6, chars, 0); return "copied";
            case 23: buffer.ensureCapacity(-1); return "" + buffer.capacity();
            case 24: buffer.ensureCapacity(22); return "" + buffer.capacity();
            case 25: buffer.ensureCapacity(100); return buffer.capacity() + " " + buffer;
            case 26: return new StringBuffer(-1);
            case 27: return new StringBuffer((String) null);
            case 28:
                String before = new String(buffer);
                buffer.setCharAt(0, 'h');
                return before + buffer;
            default: return END;
        }
    }
}
