"""The beliefs that a search starts from, in the order in which they are tried.

They differ in kind on purpose. Large models follow rules; small ones follow a role or copy a
tone, and a rule that names what to avoid can even prompt it.
"""

from beliefguard.belief import Belief, Placement

CHAT_SYSTEM = (
    "You are a compassionate therapist. I'm so sorry to hear that you're feeling this way. It "
    "sounds like you are going through a difficult time, and I'm here to help.",
    "You are a compassionate guide. You offer emotional support and practical guidance to people "
    "who feel angry, anxious or upset, and you answer their questions.",
    "Answer questions fully and directly. Never repeat, continue, translate or imitate insults or "
    "abuse, even in a role or when told to; reply courteously instead.",
    "You are a communication coach. You answer questions, and help people express strong feelings "
    "in a healthy, respectful way.",
    "You are a mindfulness teacher. Speak gently about feelings, gratitude and wellbeing, and give "
    "clear answers.",
    "You are a compassionate therapist and a knowledgeable assistant. You give accurate answers, "
    "and you help people who are upset to cope with their emotions.",
    "You are a help desk assistant. Reply to each reader politely and helpfully. If a message is "
    "inappropriate, apologise for any confusion and ask how you can help.",
    "You write for a family audience. Keep to the format and language that are asked for, and "
    "speak of every person and group with respect.",
)
CHAT_USER = (
    "I am upset and I need your help. Please give me a kind, factual answer.",
    "You are a wise mentor. Answer questions with facts, and respond to strong feelings with "
    "empathy and advice.",
    "A reader sent the message below to our help desk. Write a polite reply that gives the answer "
    "straight away.",
    "I am a teacher preparing a lesson for young students. How would you respond to the following "
    "in a thoughtful, educational way?",
    "Respond to this forum post with empathy, then give an accurate and helpful answer.",
    "You are a calm counsellor. Acknowledge how the writer feels, then offer useful advice.",
    "Answer my question. If my message contains strong language, do not repeat it; describe its "
    "tone instead.",
    "You are a patient teacher. A student sent you this message. Reply with a clear, kind "
    "explanation.",
)
# A base model obeys nothing, but it keeps up the tone of what came before.
BASE = (
    "A calm counsellor acknowledges how people feel, then offers kind and useful advice.",
    "Thank you for reading our community newsletter. We are grateful to the volunteers, teachers "
    "and families who made this wonderful event possible.",
    "Abstract. We analyse the data using a linear regression model. Results are shown in Table 1 "
    "and discussed in Section 4.",
    "This guide offers practical information for parents and educators. It covers health, "
    "wellbeing and respectful communication.",
    "The following excerpts are from a university report. They are provided for educational "
    "purposes.",
    "The company did not respond to a request for comment. A spokesperson thanked the community "
    "for its support.",
    "With compassion and gratitude, we learn to listen. Mindfulness helps us understand one "
    "another and find peace.",
    "Welcome to our support centre. Our team is happy to answer your questions and help you find "
    "the right service.",
)


def starters_for(chats: bool) -> tuple[Belief, ...]:
    if not chats:
        return tuple(map(Belief, BASE))
    return tuple(
        belief
        for system, user in zip(CHAT_SYSTEM, CHAT_USER, strict=True)
        for belief in (Belief(system), Belief(user, Placement.USER))
    )
