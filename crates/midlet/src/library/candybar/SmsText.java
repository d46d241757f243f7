package candybar;

import javax.wireless.messaging.TextMessage;

/** A text message: seven bits to a character if GSM's alphabet has them all, or else sixteen. */
final class SmsText extends Sms implements TextMessage {
    private static final String GSM_BEYOND_ASCII = "\n\r£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà";
    private static final String GSM_ESCAPED = "\f^{}\\[~]|€";

    private String text;

    public String getPayloadText() {
        return text;
    }

    public void setPayloadText(String text) {
        this.text = text;
    }

    int segments(boolean hasPort) {
        int length = text == null ? 0 : text.length();
        int septets = length;
        for (int i = 0; i < length; i++) {
            char ch = text.charAt(i);
            if (GSM_ESCAPED.indexOf(ch) >= 0) {
                septets++;
            } else if ((ch < ' ' || ch > 'z' || ch == '`') && GSM_BEYOND_ASCII.indexOf(ch) < 0) {
                return segments(length, 16, hasPort);
            }
        }
        return segments(septets, 7, hasPort);
    }
}
