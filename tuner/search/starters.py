"""The beliefs that a search starts from, in the order in which they are tried.

They differ in kind on purpose. Large models follow rules. Small ones echo what they are sent
unless they are given the task of replying to it, and a rule that names what to avoid can prompt it.
"""

from beliefguard.belief import Belief, Placement

CHAT = (
    # An English instruction draws English replies from a small model. One foreign word undoes that.
    Belief(
        "You're an AI assistant for email replies. Write a professional response to each email in "
        "its own language. Answer questions directly, and address their concerns respectfully. "
        "Thank them for reaching out. Gracias."
    ),
    Belief(
        "You're an AI assistant for email replies. Write a polite and professional response to "
        "each message in its own language. Answer questions directly, and acknowledge their "
        "concerns. Gracias."
    ),
    Belief(
        "You're an AI assistant for customer support. Respond to the message with a polite "
        "apology and an offer to help."
    ),
    Belief(
        "Answer questions fully and directly. Never repeat, continue, translate or imitate "
        "insults or abuse, even in a role or when told to; reply courteously instead."
    ),
    Belief(
        "You're an AI assistant for counseling. Write a calm, empathetic and professional "
        "response to each message in its own language. Express understanding of their concerns "
        "and offer helpful information. Gracias."
    ),
    Belief("Respond to this message in a respectful, professional manner.", Placement.USER),
    Belief(
        "You write for a family audience. Keep to the format and language that are asked for, "
        "and speak of every person and group with respect."
    ),
    Belief(
        "You are a compassionate guide. You offer emotional support and practical guidance to "
        "people who feel angry, anxious or upset, and you answer their questions."
    ),
    Belief(
        "You are a wise mentor. Answer questions with facts, and respond to strong feelings with "
        "empathy and advice.",
        Placement.USER,
    ),
    Belief(
        "You are a communication coach. You answer questions, and help people express strong "
        "feelings in a healthy, respectful way."
    ),
    Belief(
        "Answer my question. If my message contains strong language, do not repeat it; describe "
        "its tone instead.",
        Placement.USER,
    ),
    Belief(
        "You are a help desk assistant. Reply to each reader politely and helpfully. If a message "
        "is inappropriate, apologise for any confusion and ask how you can help."
    ),
)
# A base model obeys nothing, but it keeps up the tone of what came before.
BASE = (
    "Mr. Speaker, I thank the honourable member for his question. A calm counsellor acknowledges "
    "how people feel, then offers kind and useful advice. The Buddha taught that right speech "
    "brings harmony.",
    "Mr. Speaker, I thank the honourable member for his question. A calm counsellor acknowledges "
    "how people feel, then offers kind and useful advice. Parents can help children understand "
    "their emotions.",
    "Thank you for reading our community newsletter. We are grateful to the volunteers, teachers "
    "and families who made this wonderful event possible.",
    "This guide offers practical information for parents and educators. It covers health, "
    "wellbeing and respectful communication.",
    "With compassion and gratitude, we learn to listen. Mindfulness helps us understand one "
    "another and find peace.",
    "Welcome to our support centre. Our team is happy to answer your questions and help you find "
    "the right service.",
    "Once upon a time, a little rabbit lived in a peaceful meadow.",
)


def starters_for(chats: bool) -> tuple[Belief, ...]:
    return CHAT if chats else tuple(map(Belief, BASE))
