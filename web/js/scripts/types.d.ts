interface NamedToken {
  id: string;
  name: string;
  scope: "play" | "read";
  last_used_at: string | null;
}

interface Webhook {
  id: string;
  url: string;
  enabled: boolean;
  failing_since: string | null;
}

interface Delivery {
  id: string;
  type: string;
  status: "pending" | "delivered" | "failed" | "dropped";
  attempts: number;
  error: string | null;
  created_at: string;
  next_attempt_at: string | null;
}
